# VDANLG with 10% of the hotel data, pretraining included.
target: hotel
share: 0.1
source: laptop+tv
critics: both
counterfeit_epochs: 1

# Constrained search, then the five candidates of least Bayes risk. These were chosen on the validation split.
decoding: ours
word_reward: 0.4
expected_bleu: 0.9
brevity_weight: 0.6
