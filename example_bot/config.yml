recipe: default.v1
assistant_id: vdanlg-example
language: en

# No neural NLU, so that the bot trains in seconds.
pipeline:
- name: WhitespaceTokenizer
- name: RegexFeaturizer
  case_sensitive: false
- name: CountVectorsFeaturizer
  max_ngram: 2
- name: CountVectorsFeaturizer
  analyzer: char_wb
  min_ngram: 3
  max_ngram: 4
- name: LogisticRegressionClassifier
  max_iter: 300
- name: RegexEntityExtractor
- name: EntitySynonymMapper
- name: FallbackClassifier
  threshold: 0.33
  ambiguity_threshold: 0

policies:
- name: RulePolicy
# Adapts the generator to data/nlg.yml and stores it in the model archive.
- name: rasa_vdanlg.VDANLGTrainer
