# VDANLG with 10% of the laptop data, pretraining included.
target: laptop
share: 0.1
source: restaurant+hotel
critics: both

# Constrained search, then the five candidates of least Bayes risk. These were chosen on the validation split.
decoding: ours
word_reward: 0.45
expected_bleu: 0.5
brevity_weight: 0.6
