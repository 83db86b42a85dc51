# The base model that ships in rasa_vdanlg/base:
#   vdanlg train training/base.yml --data SGD_FOLDER --out OUT --seed 0
task: pretrain

# The network. The time of a reply grows with the square of `hidden`.
hidden: 128
latent: 16
buckets: 16384         # rows of the hashed subword table

# The data.
min_count: 3           # sentences with a rarer word are left out
max_copies: 4          # of one sample, so that goodbyes do not crowd out the rest
renaming: 0.25         # share of samples whose slots and kind may get random names, anew in each epoch

# Training. The rate warms up, then falls linearly to 0. The KL term reaches full weight after one epoch.
epochs: 6
batch_size: 128        # over all processes
learning_rate: 0.004
weight_decay: 0.02
dropout: 0.1
bfloat16: true         # mixed precision; switch it off on a processor or GPU without bfloat16 instructions
checkpoint_every: 200  # steps

source_pairs: 400      # signatures that the finished model words and stores, for the critics
