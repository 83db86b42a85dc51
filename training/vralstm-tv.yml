# VRALSTM from scratch on all the tv data.
target: tv

# Constrained search, then the five candidates of least Bayes risk. These were chosen on the validation split.
decoding: ours
word_reward: 0.55
expected_bleu: 0.5
brevity_weight: 0.9
