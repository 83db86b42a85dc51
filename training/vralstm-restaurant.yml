# VRALSTM from scratch on all the restaurant data.
target: restaurant

# Constrained search, then the five candidates of least Bayes risk. These were chosen on the validation split.
decoding: ours
word_reward: 0.3
expected_bleu: 0.85
brevity_weight: 0.4
