# The base model that ships in rasa_vdanlg/base:
#   vdanlg train training/base.yml --data SGD_FOLDER --out OUT --seed 0
task: pretrain

# The network. The time of a reply grows with the square of `hidden`.
hidden: 128
latent: 16
buckets: 16384         # rows of the hashed subword table

# The data.
written: corpus        # a folder with train/ and dev/, beside this file; leave it out to train on SGD alone
repeats: 7             # of each written bot in an epoch, so that it weighs about as much as SGD
episode: 1024          # samples that share one vocabulary
min_count: 3           # SGD sentences with a rarer word are left out
max_copies: 1          # of one SGD sample, so that goodbyes do not crowd out the rest
renaming: 0.1          # share of samples whose slots and kind may get random names, anew in each epoch

# Training. The rate warms up, then falls linearly to 0. The KL term reaches full weight after one epoch.
epochs: 2
batch_size: 64         # over all processes
learning_rate: 0.004
weight_decay: 0.1
dropout: 0.15
bfloat16: true         # mixed precision; switch it off on a processor or GPU without bfloat16 instructions
checkpoint_every: 200  # steps

source_pairs: 400      # samples that the base model keeps, for the critics and against forgetting
