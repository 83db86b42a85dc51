# Published BLEU and slot error rate (%), by the table and row of `vdanlg grid` that they stand beside.
# From Tran and Nguyen (2018), except handcrafted, knn and ngram, which are from RNNLG's benchmark table.
targets:
  10%, as published: {restaurant: [0.7131, 2.53], hotel: [0.8252, 2.87], laptop: [0.5009, 1.61], tv: [0.5243, 1.52]}
  all data, as published: {restaurant: [0.7709, 0.36], hotel: [0.8851, 0.57], laptop: [0.5210, 0.59], tv: [0.5356, 0.73]}
critics:
  no critics: {restaurant: [0.6814, 11.62], hotel: [0.7935, 11.71], laptop: [0.4977, 5.96], tv: [0.4953, 18.60]}
  both critics: {restaurant: [0.7131, 2.53], hotel: [0.8252, 2.87], laptop: [0.5009, 1.61], tv: [0.5243, 1.52]}
generators:
  handcrafted: {restaurant: [0.4260, 0.00], hotel: [0.5406, 0.00], laptop: [0.3761, 0.00], tv: [0.3919, 0.00]}
  knn: {restaurant: [0.5943, 0.60], hotel: [0.6745, 1.75], laptop: [0.4140, 0.88], tv: [0.4315, 3.69]}
  ngram: {restaurant: [0.6422, 8.73], hotel: [0.7700, 5.87], laptop: [0.2943, 35.64], tv: [0.2976, 38.78]}
  encdec: {restaurant: [0.7358, 2.98], hotel: [0.8537, 4.78], laptop: [0.5101, 4.24], tv: [0.5142, 3.38]}
  hlstm: {restaurant: [0.7436, 0.85], hotel: [0.8488, 2.79], laptop: [0.5130, 1.15], tv: [0.5240, 2.65]}
  sclstm: {restaurant: [0.7543, 0.57], hotel: [0.8469, 3.12], laptop: [0.5109, 0.89], tv: [0.5235, 2.41]}
  ralstm: {restaurant: [0.7739, 0.19], hotel: [0.8911, 0.48], laptop: [0.5222, 0.49], tv: [0.5376, 0.65]}
  vralstm: {restaurant: [0.7709, 0.36], hotel: [0.8851, 0.57], laptop: [0.5210, 0.59], tv: [0.5356, 0.73]}
ablation:
  ralstm from scratch: {restaurant: [0.6003, 17.65], hotel: [0.6855, 22.53], laptop: [0.4475, 24.47], tv: [0.4009, 22.37]}
  vralstm from scratch: {restaurant: [0.6417, 15.69], hotel: [0.7378, 15.43], laptop: [0.4851, 10.06], tv: [0.4392, 17.45]}
  no critics, from hotel: {restaurant: [0.6814, 11.62], laptop: [0.4915, 3.26], tv: [0.4968, 12.19]}
  no critics, from restaurant: {hotel: [0.7983, 8.59], laptop: [0.4829, 9.58], tv: [0.4805, 13.70]}
  no critics, from tv: {restaurant: [0.6840, 8.16], hotel: [0.7925, 12.76], laptop: [0.4997, 4.79]}
  no critics, from laptop: {restaurant: [0.6859, 7.55], hotel: [0.7870, 15.17], tv: [0.4953, 18.60]}
  no critics, from restaurant+hotel: {laptop: [0.4977, 5.96], tv: [0.5019, 7.43]}
  no critics, from laptop+tv: {restaurant: [0.6927, 6.49], hotel: [0.7935, 11.71]}
  both critics, from hotel: {restaurant: [0.7131, 2.53], laptop: [0.5007, 1.68], tv: [0.5164, 3.25]}
  both critics, from restaurant: {hotel: [0.8217, 3.95], laptop: [0.4931, 2.77], tv: [0.5043, 2.99]}
  both critics, from tv: {restaurant: [0.6971, 4.62], hotel: [0.8251, 4.89], laptop: [0.5009, 2.10]}
  both critics, from laptop: {restaurant: [0.6926, 2.87], hotel: [0.8218, 2.89], tv: [0.5243, 1.52]}
  both critics, from restaurant+hotel: {laptop: [0.5009, 1.61], tv: [0.5197, 2.58]}
  both critics, from laptop+tv: {restaurant: [0.7066, 3.73], hotel: [0.8252, 2.87]}
  domain critic, from hotel: {restaurant: [0.6823, 4.97], laptop: [0.4389, 26.31], tv: [0.4322, 27.65]}
  domain critic, from restaurant: {hotel: [0.8031, 6.71], laptop: [0.4245, 26.71], tv: [0.4169, 34.74]}
  domain critic, from tv: {restaurant: [0.6430, 14.89], hotel: [0.7494, 14.62], laptop: [0.5001, 15.40]}
  domain critic, from laptop: {restaurant: [0.6763, 9.15], hotel: [0.7418, 19.38], tv: [0.5114, 10.07]}
  domain critic, from restaurant+hotel: {laptop: [0.4331, 31.26], tv: [0.4257, 31.02]}
  domain critic, from laptop+tv: {restaurant: [0.6831, 11.45], hotel: [0.7658, 8.96]}
  similarity critic, from hotel: {restaurant: [0.6976, 5.00], laptop: [0.4919, 9.20], tv: [0.4896, 9.50]}
  similarity critic, from restaurant: {hotel: [0.7960, 4.24], laptop: [0.4958, 5.61], tv: [0.4874, 12.26]}
  similarity critic, from tv: {restaurant: [0.7134, 5.59], hotel: [0.7779, 10.75], laptop: [0.4913, 13.07]}
  similarity critic, from laptop: {restaurant: [0.6903, 11.56], hotel: [0.7882, 8.08], tv: [0.4963, 7.71]}
  similarity critic, from restaurant+hotel: {laptop: [0.5002, 5.56], tv: [0.4950, 8.96]}
  similarity critic, from laptop+tv: {restaurant: [0.6940, 10.52], hotel: [0.7588, 9.53]}
counterfeit:
  from hotel: {restaurant: [0.5931, 12.50], laptop: [0.3426, 13.02], tv: [0.4183, 2.38]}
  from restaurant: {hotel: [0.6224, 1.99], laptop: [0.3540, 13.13], tv: [0.4211, 2.74]}
  from tv: {restaurant: [0.5835, 14.49], hotel: [0.6153, 4.30], laptop: [0.3630, 7.44]}
  from laptop: {restaurant: [0.5598, 15.61], hotel: [0.6042, 5.22], tv: [0.4268, 1.05]}

# The acts of the paper's Tables 4 and 5, with the corpus's spelling of the names.
examples:
- domain: laptop
  act: compare(name=tecra erebus 20; memory=4 gb; isforbusinesscomputing=true; name=satellite heracles 45; memory=2 gb; isforbusinesscomputing=false)
- domain: laptop
  act: inform(name=portege phosphorus 43; type=laptop; design=black magnesium chassis with brushed metallic finish , matt black keyboard; isforbusinesscomputing=false; drive=320 gb)
- domain: tv
  act: compare(name=crios 69; ecorating=a++; powerconsumption=44 watt; name=dinlas 61; ecorating=a+; powerconsumption=62 watt)
