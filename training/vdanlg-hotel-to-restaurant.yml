# VDANLG with 10% of the restaurant data, pretraining included.
target: restaurant
share: 0.1
source: hotel
critics: both
counterfeit_epochs: 2
training: {epochs: 16, learning_rate: 0.003, decay: 0.8, decay_after: 8, patience: 10}

# Constrained search, then the five candidates of least Bayes risk. These were chosen on the validation split.
decoding: ours
word_reward: 0.3
expected_bleu: 1.0
brevity_weight: 0.8
