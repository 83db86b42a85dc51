"""What makes a reply read well in any bot, in nats. The network adds what this author would say."""

SLIGHT = 0.5  # enough to prefer the author's own words

# Words that the author did not write for this act
BORROWED = 2.5  # from another act
UNSURE = 3.0  # nothing shows that they mean the same here
GUESSED = 6.0
AT_HAND = 2.0  # a predicate that costs less is one of the act's usual ones

# Sentences
SENTENCE = 3.0  # each after the first
SHORT_SENTENCE = 2.0  # "It has a lift. It costs £5."
UNSEEN_START = 2.5  # a sentence opens with words that only ever stood inside one
UNCLEAR_PRONOUN = 3.0  # "The fee is £5. It has a lift."
SECOND_CLAUSE = 1.0
REPEATED_SUBJECT = 3.0  # "It has a lift, and it costs £5"
LONG_SUBJECT = 2.0  # "Dogs are welcome, and the flat has a lift"
LOPSIDED = 6.0  # "A costs £5, while B costs £6. C costs £7."

# Order
OUT_OF_ORDER = 0.7
EARLY = 1.5  # a denial, or another subject, while more is to be said of the topic
LATE_CATEGORY = 4.0  # "costs £5 and is a flat"

# Lists of predicates
ENTRY = (0, 0, 0.7, 2.5, 2.5)  # by how many entries a list already has
CHAINED_ENTRY = (0, 0, 0.3, 1.2, 2.5)  # where commas alone join statements
SECOND_AND = 3.0  # "has a lift and costs £5, and dogs are welcome"
LONG_SECOND_CLAUSE = 2.0
AFTER_MODIFIERS = 1.5  # "is a flat with a lift and costs £5"
REPEATED_VERB = 3.0  # "has a lift and has a pool"
UNSHARED = 1.5  # "has a lift and costs £5. It has a pool."

# Denials
AFTER_DENIAL = 3.0  # "has no lift and has a pool"
NO_CONTRAST = 2.0  # "has a pool and has no lift"
ADDED_DENIAL = 0.7  # "costs £5 and has no lift"
AFTER_CONTRAST = 1.5  # a chain goes on after its "but"
