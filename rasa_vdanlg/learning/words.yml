# Word classes that help to take examples apart. Entries are parted by spaces, and _ joins the words of one entry.
# A language that is not here works from its examples alone, and recombines less.
#
#   and, but, or, so   Join two statements. The examples decide which of them a reply uses.
#   prepositions       Open a modifier, or close one where the verb comes last. Modifiers come in this order when no
#                      example shows theirs.
#   degrees            Prepositions that can follow another, as in "for under".
#   with               Prepositions that several things can share, as in "with A and B".
#   pronouns           Subjects that stand for a thing already named. `persons` are the other pronoun subjects.
#   subordinators      Open a clause that cannot stand alone.
#   clitics            Pronouns that stay beside their verb.
#   category           Opens a predicate that says what sort of thing it is.
#   having             For "with" and "without", the verbs that they can replace.
#   pairs              Open the first of two parts that cannot be taken apart, as in "between A and B".
#   asides             Only true of a statement's place in its reply, so they are dropped.
#   nor                Conjunctions that deny the verb after them, each with the negation that it stands for.
#   half_denial        A word that denies an object by itself after "but", and what it needs before a verb.
#   either             Marks the second of two denials: before it where commas join statements, and else after it.
#   indifferent        Tell that a slot does not matter.
#   polite             The "you" that is spelled like a pronoun for things.
#   there              The word that can replace "at {name}", and then the prepositions that mean "at".
#   verb_last          Conjunctions after which the verb comes last, so that the clause cannot be used elsewhere.
#   verb_second        A statement's verb is its second part, so a phrase that comes first moves the subject.
#   drops_subjects     A sentence about the same thing needs no pronoun.
en:
  and: and plus as_well_as along_with
  but: but though although yet however while whereas
  or: or nor
  so: so then
  prepositions: >-
    of called named from to into onto towards via through with without including like as in inside outside near beside
    behind opposite next_to along across around off out on upon at during before after since until till within between by
    against for under below over above about up beyond except
  degrees: under below over above about around between up within as
  with: with without
  determiners: >-
    a an the my your our its his her their this these those no any some all every each another both nothing anything
    something
  pronouns: it he she they
  persons: i we you there here this that these
  relatives: that which who
  subordinators: because if when where once unless provided whose as_long_as
  negations: no not never without cannot non none nothing nobody nowhere neither nor n't
  pairs: between neither either both
  asides: also too as_well though however either
  adverbs: >-
    also only just still now currently already always never usually often even really then soon normally generally
    actually simply happily fully easily automatically not n't sadly unfortunately certainly definitely probably mostly
    mainly typically no_longer last
  # Words after a noun that may belong to what comes before them, to what follows, or to the sentence.
  trailers: >-
    left available remaining free open due ready suitable close good great ideal perfect worth valid payable today now
    right_now yet currently anywhere instead again back here there
  # Words that a whole statement can follow, as in "I'm afraid there are none".
  reports: afraid appears believe confirm hope know like note regret say see seems sorry sure think understand
  either: " either"
  indifferent: any anywhere anytime whatever whichever wherever whenever mind matter care regardless fussy preference
  category: is_a are_a
  having: {with: has}
  # To be without one of these is good news, so no "but" leads up to it.
  burdens: >-
    ads adverts charge charges commitment contract cost deposit extra fee fees need needed pay penalty queue require
    required requires wait waiting
  owning: has includes offers provides features contains comes_with
  verbs: >-
    absorb accept accommodate accrue achieve adapt add adjust admit advance advise afford agree aid aim alert allow
    answer appeal appear apply approve arrive ask assemble attach attend attract avoid await back bake balance ban base
    beat become begin belong benefit bill blend block bloom board boast boil book boost break brew bring broadcast build
    bundle burn buy call cancel cap capture carry catch cater cause celebrate change charge check choose claim clean
    clear climb cling close collect combine come complete confirm connect consist consume contact contain continue
    contribute control convert cook cope cost count cover create credit cross cut deal decline decrease deduct
    delay deliver demand depart depend describe design detect develop differ disable discount discover dislike
    dispense display dock double download draw dress drink drive drop dry earn eat email emit employ enable encourage
    end enjoy enrol ensure enter entitle estimate exceed exclude exist expect expire explain explore extend face fail
    fall favour feature feed feel fill filter find finish fit fix flower fly focus fold follow forbid forgive fund
    generate get give go grab grant grow guarantee guard guide handle hang happen harm hate head hear heat help hide
    hire hit hold host hurt identify ignore improve include increase incur insist install insure intend introduce invest
    invite involve issue join keep kick know lack land lapse last launch lead learn leave lend let lie lift like limit
    link list live load locate lock log look lose love mail maintain make manage mark match mean measure
    meet miss mix monitor move name need note notify number observe occupy occur offer open operate order originate
    overlook owe own pack pair park pass pause pay perform permit persist pick plan play post power prefer prepare
    prevent print proceed process produce profit program prohibit project promise promote protect prove provide publish
    pull purchase put qualify quote raise range rank rate reach read receive recharge recognise recognize recommend
    record reduce refund refuse register reimburse reject relax release rely remain remind remove renew rent reopen
    repair repeat replace reply report represent request require resemble reserve reside resist respond resume retail
    retain return review reward ride ring rise rotate run sail satisfy save say scan schedule score screen search seat
    see seek seem select sell send serve service set settle share shed ship show shut sign sink sit skip sleep
    smell solve sound span speak specialise specialize spend sponsor spread stage stand star start stay stock stop store
    stream stretch submit succeed suffer suggest suit supply support surround survive swap switch sync take talk taste
    teach tell tend terminate test text think thrive throw tolerate top total tour track trade train transfer translate
    travel treat trial try turn undergo understand unlock unwind update upgrade upload use utilise validate value vary
    verify view visit vote wait waive walk want warn wash watch wear weigh welcome win withstand work write yield
  # Verbs whose -s form is as often a plural noun.
  nouns: >-
    advance aim alert answer balance benefit bill block board book boost broadcast bundle call cap change charge check
    claim control cost count cover credit cut deal delay design discount display download dress drink drive drop email
    estimate face feature filter flower fund grant guarantee guard guide head host issue launch lead lift limit link
    list load lock log mail mark match monitor name note number order pack pair park pass permit plan post power print
    process profit program project promise purchase quote range rank rate record refund release rent repair repeat reply
    report request return review reward ride ring scan schedule score screen search seat service set share show sign
    sponsor stage stand star stock stop store stream swap switch talk test text top total tour track trade train
    transfer treat trial update upgrade upload value view visit vote walk wash watch
  participles: >-
    been blown born bought bound bred broken brought built caught chosen cut done drawn driven dug eaten fed flown found
    frozen given gone got grown held hidden hung kept known laid led lit lost made met paid put run seen sent set sewn
    shot shown shut sold sown spent split spoken spun stolen struck sung taken taught thrown told won worn woven written
  pasts: >-
    ate became began broke came chose drew drove fell flew gave grew knew left ran rang rode rose said sang sat saw spoke
    stood slept swam threw took went woke wore wrote
de:
  and: und sowie
  but: aber doch jedoch während allerdings
  or: oder
  prepositions: >-
    von vom aus nach zu zum zur über ab am um bis seit vor in im ins an auf bei beim nahe mit ohne per inklusive
    zwischen innerhalb für unter gegen durch
  degrees: unter über bis zu
  with: mit ohne
  determiners: >-
    der die das den dem des ein eine einen einem einer kein keine keinen keinem keiner ihr ihre ihren ihrem ihrer dein
    deine deinen deinem deiner unser unsere unseren unserem unserer dieser diese dieses
  pronouns: es er sie
  persons: ich wir du man
  relatives: der die das
  subordinators: dass weil da wenn wo falls sobald
  negations: nicht kein keine keinen keinem keiner ohne weder nichts
  verb_second: true
  clitics: ihnen dir euch
  polite: sie
  there: dort in im an am
  category: ist_ein ist_eine
  having: {mit: hat_ein hat_eine hat_einen, ohne: hat_kein hat_keine hat_keinen}
  pairs: weder sowohl zwischen entweder
  verb_last: während wohingegen
  asides: dagegen hingegen auch aber jedoch außerdem zudem allerdings ebenfalls
nl:
  and: en
  but: maar terwijl
  or: of
  prepositions: van uit naar via vanaf op om tot in bij aan met zonder binnen voor onder door
  degrees: onder tot
  with: met zonder
  determiners: de het een geen uw je jouw onze ons deze dit
  pronouns: hij ze zij het die deze
  persons: ik we wij u je er
  relatives: die dat
  subordinators: omdat als waar
  negations: niet geen zonder niets
  verb_second: true
  category: is_een
  there: daar in
  having: {met: heeft, zonder: heeft_geen}
  pairs: zowel tussen
  verb_last: terwijl
  asides: ook wel echter bovendien
sv:
  and: och samt
  but: men medan
  or: eller
  prepositions: av från till via i på vid med utan inom för under över
  degrees: under över
  with: med utan
  determiners: en ett ingen inget inga din ditt dina vår vårt våra
  pronouns: den det han hon de
  persons: jag vi du ni
  relatives: som
  negations: inte ingen inget inga utan
  verb_second: true
  category: är_en är_ett
  having: {med: har, utan: har_ingen har_inget har_inga}
  asides: också även dock
es:
  nor: {ni: "no"}
  and: y e
  but: pero aunque mientras_que
  or: o u ni
  prepositions: de del desde a_partir_de a_partir_del hasta hacia en cerca con sin a al para por durante entre antes después sobre bajo
  with: con sin
  determiners: el la los las un una unos unas ningún ninguna su sus tu tus nuestro nuestra este esta
  pronouns: él ella
  relatives: que
  subordinators: porque si donde cuando
  negations: no sin ningún ninguna tampoco nada
  category: es_un es_una
  there: allí en
  having: {con: tiene cuenta_con dispone_de, sin: no_tiene no_cuenta_con no_dispone_de}
  clitics: se
  pairs: ni entre tanto
  asides: también además
  drops_subjects: true
pt:
  nor: {nem: não}
  and: e
  but: mas porém enquanto
  or: ou nem
  prepositions: de do da dos das desde para até em no na nos nas perto com sem a ao à às por pelo pela durante entre
  degrees: até
  with: com sem
  determiners: o a os as um uma nenhum nenhuma seu sua seus suas nosso nossa este esta esse essa
  pronouns: ele ela
  relatives: que
  subordinators: porque onde quando
  negations: não sem nenhum nenhuma
  category: é_um é_uma
  having: {com: tem possui, sem: não_tem não_possui}
  asides: também
  drops_subjects: true
it:
  nor: {né: non}
  and: e ed
  but: ma però mentre
  or: o né
  prepositions: di del della dei delle da dal dalla dalle a ad al alla alle vicino in nel nella su sul sulla con senza per entro fino tra sotto
  with: con senza
  determiners: il lo la i gli le un uno una nessun nessuna questo questa
  pronouns: lui lei
  relatives: che
  subordinators: perché dove quando
  negations: non senza nessun nessuna niente
  category: è_un è_una
  having: {con: ha dispone_di, senza: non_ha non_dispone_di}
  pairs: né sia tra
  asides: anche inoltre però
  drops_subjects: true
fr:
  either: " non plus"
  and: et ainsi_que
  but: mais tandis_que
  or: ou ni
  prepositions: de du depuis vers jusqu'à jusqu'au à au aux en dans chez près sur avec sans par avant après dès pour pendant entre sous
  with: avec sans
  determiners: le la les un une des aucun aucune votre vos ton ta tes notre nos ce cet cette son sa ses
  pronouns: il elle ils elles
  persons: je nous vous tu on j'ai
  relatives: qui que
  subordinators: parce_que car si où dont
  negations: ne pas sans aucun aucune rien
  category: est_un est_une
  having: {avec: possède, sans: n'a_pas_de ne_possède_pas_de ne_dispose_pas_de}
  clitics: ne se
  half_denial: {pas: ne}
  pairs: ni entre
  asides: aussi également non_plus
pl:
  and: i oraz
  but: ale jednak natomiast a
  or: lub albo ani
  prepositions: z ze od do przez w we na przy u o po przed bez dla za poniżej
  with: z bez
  pronouns: on ona ono
  relatives: który która które
  subordinators: że bo ponieważ gdzie
  negations: nie bez brak
  category: to
  there: tam w we
  having: {bez: nie_ma nie_posiada}
  asides: też także również jednak
  drops_subjects: true
cs:
  and: a i
  but: ale však zatímco
  or: nebo ani
  prepositions: z ze od do přes v ve na u o po před s se bez pro za
  relatives: který která které
  subordinators: že protože kde
  negations: ne bez není nemá nejsou
  asides: také však
  drops_subjects: true
ru:
  and: и а_также
  but: но однако а зато
  or: или ни
  prepositions: из от до через в во на у около по к с со без для за при после
  with: с без
  pronouns: он она оно они
  persons: я мы вы
  category: — –
  there: там в во
  relatives: который которая которое которые
  subordinators: что потому_что где если
  negations: не нет без нельзя ничего
  pairs: ни между
  asides: также тоже
  drops_subjects: true
zh:
  either: 也
  and: 和 与 及 以及 并且 而且 且 又
  but: 但是 但 不过 可是 而
  or: 或者 或
  prepositions: 于 从 在 由 经 以 到 往 至
  determiners: 这 该 本 此
  pronouns: 它 他 她
  negations: 不 无 没 未
  asides: 也 还 另外 此外 同时
  stills: 还剩 还没 还未 还不 还无  # the aside is part of these words
  category: 是一
  attributive: 的
  drops_subjects: true
ja:
  and: と や
  prepositions: から まで の に へ で 、
  determiners: こちら この その
  subject_marks: には では は が に
  negations: ません ない なく なし 不可 禁止
  attributive: の
  drops_subjects: true
  # How a predicate ends its sentence, and how it ends when the sentence goes on.
  endings: {ありません: なく, あります: あり, ています: ており, できます: でき, します: し, きます: き, います: い, ります: り,
            れます: れ, めます: め, えます: え, けます: け, です: で}
ko:
  drops_subjects: true
  subject_marks: 은 는 에는
tr:
  but: ama ancak fakat
  negations: değil yok
  drops_subjects: true
