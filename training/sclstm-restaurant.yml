# SC-LSTM on all the restaurant data, with beam search and reranking. For one sentence an update, as published, add
#   --set training.batch_size=1 --set training.learning_rate=0.001
target: restaurant
generator: sclstm
