# VRALSTM from scratch on all the hotel data.
target: hotel

# Constrained search, then the five candidates of least Bayes risk. These were chosen on the validation split.
decoding: ours
word_reward: 0.45
expected_bleu: 0.85
brevity_weight: 0.2
