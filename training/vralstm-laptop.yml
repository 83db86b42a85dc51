# VRALSTM from scratch on all the laptop data.
target: laptop

# Constrained search, then the five candidates of least Bayes risk. These were chosen on the validation split.
decoding: ours
word_reward: 0.6
expected_bleu: 0.5
brevity_weight: 0.7
