# VDANLG with 10% of the tv data, pretraining included.
target: tv
share: 0.1
source: laptop
critics: both
counterfeit_epochs: 1

# Constrained search, then the five candidates of least Bayes risk. These were chosen on the validation split.
decoding: ours
word_reward: 0.4
expected_bleu: 0.55
brevity_weight: 0.7
