# Word classes that help to take examples apart. Entries are parted by spaces, and _ joins the words of one entry.
# A language that is not here works from its examples alone, and recombines less.
#
#   and, but, or, so   Join two statements. The examples decide which of them a reply uses.
#   prepositions       Open a modifier, or close one where the verb comes last. Modifiers come in this order when no
#                      example shows theirs.
#   degrees            Prepositions that can follow another, as in "for under".
#   with               Prepositions that several things can share, as in "with A and B".
#   pronouns           Subjects that stand for a thing already named. `persons` are the other pronoun subjects.
#   dummies            A pronoun that stands for nothing, with its verb.
#   subordinators      Open a clause that cannot stand alone.
#   clitics            Pronouns that stay beside their verb.
#   apologies          Open bad news, which borrows no statement from another act.
#   courtesies         Belong to the verb, whichever modifier they follow.
#   singulars          Plural verbs that a counted subject can follow, as in "es sind 3 Plätze frei", with their singular.
#   copulas            Say nothing without the words after them.
#   category           Opens a predicate that says what sort of thing it is.
#   amounts            Look like the start of a category, and are not.
#   having             For "with" and "without", the verbs that they can replace.
#   pairs              Open the first of two parts that cannot be taken apart, as in "between A and B".
#   asides             Only true of a statement's place in its reply, so they are dropped.
#   nor                Conjunctions that deny the verb after them, each with the negation that it stands for.
#   half_denial        A word that denies an object by itself after "but", and what it needs before a verb.
#   either             Marks the second of two denials: before it where commas join statements, and else after it.
#   colon              Where it is not a plain one.
#   indifferent        Tell that a slot does not matter.
#   polite             The "you" that is spelled like a pronoun for things.
#   there              The word that can replace "at {name}", and then the prepositions that mean "at".
#   verbs              Outside English, common ones in the forms that follow "it" and "they", and that are no nouns.
#   verb_endings       Only verbs have them.
#   verb_last          Conjunctions after which the verb comes last, so that the clause cannot be used elsewhere.
#   verb_second        A statement's verb is its second part, so a phrase that comes first moves the subject.
#   drops_subjects     A sentence about the same thing needs no pronoun.
en:
  and: and plus as_well_as along_with
  but: but though although yet however while whereas
  or: or nor
  so: so then
  prepositions: >-
    of called named like against about from to into onto towards via through for as by on upon off out up beside behind
    opposite next_to alongside along across around near outside inside in at during between after since before until till
    within with without including under below over above beyond except
  degrees: under below over above about around between up within as
  with: with without
  determiners: >-
    a an the my your our its his her their this these those no any some all every each another both nothing anything
    something everything
  pronouns: it he she they
  persons: i we you there here this that these
  apologies: sorry unfortunately afraid regret alas
  courtesies: for_you for_us to_you
  # They open a thing, though they look like prepositions.
  bounds: at_least at_most up_to
  relatives: that which who
  subordinators: because if when while where once unless provided whose as_long_as
  negations: no not never without cannot non none nothing nobody nowhere neither nor n't
  pairs: between neither either both
  asides: also too as_well though however either
  adverbs: >-
    also only just still now currently already always never usually often even really then soon normally generally
    actually simply happily fully easily automatically not n't sadly unfortunately certainly definitely probably mostly
    mainly typically no_longer last heads_up
  # Words after a noun that may belong to what comes before them, to what follows, or to the sentence.
  trailers: >-
    left available remaining free open due ready suitable close good great ideal perfect worth valid payable today now
    right_now yet currently anywhere instead again back here there
  # Words that a whole statement can follow, as in "I'm afraid there are none".
  reports: afraid appears believe confirm hope know like note regret say see seems sorry sure think understand
  # After a verb they are part of it, as in "back up", whatever follows.
  particles: up out off back down away forward
  # They say nothing without the phrase after them, as in "good with children".
  leaning: bad close compatible eligible good great ideal perfect safe suitable suited
  # Never called "it".
  people: >-
    adviser advisor agent applicant artist assistant author baby broker builder candidate carer chef child cleaner client
    coach colleague consultant contractor counsellor courier customer dentist doctor driver electrician employee engineer
    guest guide hairdresser host instructor interpreter lawyer manager mechanic member mentor musician nanny nurse owner
    patient person photographer player plumber seller sitter solicitor speaker specialist student stylist teacher
    technician tenant therapist trainer translator tutor user vet volunteer walker worker
  # A "from" or a "to" after one of these belongs to it.
  distances: block drive foot hour kilometre kilometer km metre meter mile minute ride stop stroll walk yard
  either: " either"
  indifferent: any anywhere anytime whatever whichever wherever whenever mind matter care regardless fussy preference
  category: is_a are_a
  amounts: a_bit a_little a_lot
  having: {with: has}
  # To be without one of these is good news, so no "but" leads up to it.
  burdens: >-
    ads adverts charge charges commitment contract cost deposit extra fee fees need needed pay penalty queue require
    required requires wait waiting
  owning: has includes offers provides features contains comes_with
  verbs: >-
    absorb accept access accommodate accrue achieve acknowledge act activate adapt add adjust administer admit advance
    advertise advise affect afford agree aid aim alert allocate allow alternate amount analyse analyze announce answer
    apologise appeal appear apply appoint approach approve arrange arrive ask assemble assess assign assist assume
    attach attempt attend attract authorise automate average avoid await back bake balance ban bark base bear beat
    become begin behave believe belong bend benefit bet bill bite blend block bloom blow board boast boil book boost
    boot border borrow bounce break breathe breed brew brighten bring broadcast browse brush build bundle burn buy
    calculate call camp cancel cap capture carry catch cater cause celebrate centre certify change charge chase chat
    check chew chill choose circle claim clean clear climb cling clip close coach coat code collect combine come comfort
    command commence comment commit compare compete compile complete comply compress comprise compute concern conclude
    conduct configure confirm connect consider consist consult consume contact contain continue contribute control
    convert cook cool cope copy correct cost count cover crash crawl create credit cross cruise cure curl cut cycle
    damage dance date deal decide declare decline decrease dedicate deduct defend define defrost delay delete deliver
    demand demonstrate deny depart depend deploy deposit descend describe deserve design detect determine develop differ
    dig dim disable disappear discharge disconnect discount discover discuss dislike dispatch dispense display dispose
    dissolve distribute dive divide dock donate double download drain draw dress drift drink drive drop dry earn ease
    eat edit educate email emit employ enable enclose encourage encrypt end endure enforce engage enjoy enrol enroll
    ensure enter entertain entitle equal equip erase establish estimate evaluate examine exceed excel exchange exclude
    execute exercise exhibit exist exit expand expect experience expire explain explore export extend face fade fail
    fall fasten favour fear feature feed feel fetch fight file fill filter finance find finish fire fit fix flag flash
    flip float flow flower fly focus fold follow forbid forgive foster freeze fry function fund gain gather generate get
    give glow go govern grab grant graze greet grind grip grow guarantee guard guide halt handle hang happen harm
    harvest hate haul head heal hear heat help hide highlight hire hit hold honour hop host house hum hunt hurt identify
    ignore illuminate import impose impress improve include increase incur indicate inflate inform inherit inject insist
    inspect install instruct insure integrate intend interview introduce invest invite involve iron issue join jump keep
    kick kill knit know lack land lapse last launch lay lead lean learn lease leave lend let level license lie lift like
    limit link list listen live load locate lock lodge log look lose love lower mail maintain make manage manufacture
    mark marry match mature mean measure meet melt mention merge migrate mind miss mix monitor mount move mow name
    navigate need neglect nest note notify number observe obtain occupy occur offer omit open operate order organise
    organize originate outperform overflow overheat overlook owe own pack paint pair park pass pause pay peak perform
    permit persist photograph pick pile pitch place plan plant play please plug point polish pop pose possess post
    postpone pour power practice practise precede predict prefer prepare present preserve press prevent print prioritise
    proceed process produce profit program prohibit project promise promote protect prove provide prune publish pull
    pump purchase pursue push put qualify quote rain raise range rank rate reach react read rebook recall receive
    recharge recognise recognize recommend record recover recruit recycle redeem redirect reduce refer refill reflect
    refresh refund refuse register regulate reheat reimburse reject relax release reload rely remain remind remove renew
    rent reopen repair repeat replace reply report represent request require reschedule rescue research resemble reserve
    reset reside resist resolve respond rest restart restock restore restrict resume retail retain retire retry return
    reveal reverse review revise reward ride ring ripen rise risk roast roll rotate rule run sail sample satisfy save
    say scan schedule score screen seal search seat secure see seek seem select sell send separate serve service set
    settle shake share shed shine ship shoot shop shorten show shrink shut sign sing sink sip sit skate ski skip sleep
    slide slip slow smell smoke snap snow soak solve sort sound source span spare spawn speak specialise specialize
    spell spend spin split sponsor spot spray spread sprout stack stage stall stand star start stay steam steer stick
    stock stop store stream strengthen stretch strike struggle study submit subscribe succeed suffer suggest suit
    supervise supply support surround survive suspend swap sweep swim swing switch sync tackle tailor take talk target
    taste teach tell tend terminate test text think thrive throw tick tie tilt tolerate top total touch tour tow track
    trade train transfer translate transmit transport travel treat trial trigger trim trust try tune turn tutor type
    undergo understand undertake unfold unload unlock unpack unwind update upgrade upload use utilise vacuum validate
    value vary verify vibrate view visit volunteer vote wait waive wake walk want warm warn wash watch wear weave weigh
    welcome win wind wipe wish withdraw withstand work worry wrap write yield zip zoom
  # Verbs whose -s form is as often a plural noun.
  nouns: >-
    access act advance aim alert amount answer approach attempt average balance bear benefit bill block board book boost
    boot border breed broadcast brush bundle call camp cap centre change charge chat check circle claim clip coach coat
    code comfort command comment commit concern control copy cost count cover crash credit cruise curl cut cycle damage
    dance date deal delay deposit design discount display download drain dress drink drive drop edit email estimate
    exchange exercise exhibit exit experience export face fear feature fight file filter finance fire flag flash float
    flower function fund gain grant grip guarantee guard guide harvest head highlight hop host house import interview
    iron issue jump launch lead lease level license lift limit link list load lock lodge log mail mark match mind
    monitor mount name nest note number order pack paint pair park pass peak permit photograph pitch place plan plant
    plug point post power practice present press print process profit program project promise pump purchase quote range
    rank rate record refund release rent repair repeat reply report request return review reward ride ring risk roast
    roll rule sample scan schedule score screen seal search seat service set share shop show sign ski slide slip snap
    source spare spell sponsor spot spray stack stage stall stand star stick stock stop store stream strike study swap
    swing switch talk target test text tie top total tour tow track trade train transfer transport treat trial trigger
    tune tutor type update upgrade upload vacuum value view visit volunteer vote walk wash watch wind wipe wrap zip
  participles: >-
    been blown born bought bound bred broken brought built caught chosen cut done drawn driven dug eaten fed flown found
    frozen given gone got grown held hidden hit hung kept known laid led lit lost made met paid put run seen sent set sewn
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
  clitics: ihnen dir euch dich mich mir uns sich
  courtesies: für_sie für_dich für_euch
  singulars: {sind: ist, waren: war, stehen: steht, liegen: liegt, fehlen: fehlt, werden: wird, wurden: wurde}
  copulas: ist sind
  polite: sie
  dummies: es_gibt es_geht es_fehlt es_fehlen es_sind es_waren es_stehen es_liegen es_werden es_können es_müssen
  verbs: >-
    akzeptiert arbeitet befindet beginnt beinhaltet bekommt benötigt besitzt besteht beträgt bietet bleibt braucht bringt
    darf dürfen dauert eignet endet enthält erhält erlaubt erreicht fasst fehlt fehlen findet fliegt funktioniert fährt fällt
    führt geht gehört gibt gilt haben hat hält kann kommt kostet können liefert liegt liegen läuft macht mag misst muss
    müssen nimmt passt reichen reicht schafft schließt soll spielt spricht stammt startet steht stehen trägt umfasst unterstützt
    verbraucht verfügt war waren wartet werden wiegt wird wurde wurden öffnet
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
  copulas: is zijn
  verbs: bevat biedt duurt gaat hebben heeft kan komt kost ligt mag moet rijdt staat vertrekt weegt wordt worden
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
  copulas: är
  verbs: avgår finns går har kan kostar ligger tar väger
  having: {med: har, utan: har_ingen har_inget har_inga}
  asides: också även dock
es:
  nor: {ni: "no"}
  half_denial: {"no": "no"}
  and: y e
  but: pero aunque mientras_que en_cambio sin_embargo
  or: o u ni
  prepositions: de del desde a_partir_de a_partir_del hasta hacia en cerca con sin a al para por durante entre antes después sobre bajo
  with: con sin
  determiners: el la los las un una unos unas ningún ninguna su sus tu tus nuestro nuestra este esta
  pronouns: él ella
  persons: le les te
  apologies: lo_siento lo_sentimos lamentablemente
  courtesies: para_usted para_ti
  singulars: {quedan: queda, faltan: falta, caben: cabe}
  copulas: es son está están
  relatives: que
  subordinators: porque si donde cuando
  negations: no sin ningún ninguna tampoco nada
  category: es_un es_una
  there: allí en
  having: {con: tiene cuenta_con dispone_de, sin: no_tiene no_cuenta_con no_dispone_de}
  clitics: se
  verbs: >-
    abre acepta admite alcanza cabe caben cierra cobra comienza consume contiene cubre cuesta cuestan dispone dura empieza
    falta faltan funciona ha han hay incluye incluyen llega lleva mide necesita ofrece permite pesa puede pueden queda
    quedan requiere sale salen sigue sirve tarda termina tiene tienen trae va vale vence viene
  pairs: ni entre tanto
  asides: también además
  drops_subjects: true
pt:
  nor: {nem: não}
  half_denial: {não: não}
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
  copulas: é são está estão
  verbs: abre aceita chega contém custa demora dura fecha fica funciona há inclui leva oferece permite pesa pode possui sai tem têm vem
  having: {com: tem possui, sem: não_tem não_possui}
  asides: também
  drops_subjects: true
it:
  nor: {né: non}
  half_denial: {non: non}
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
  copulas: è sono
  verbs: accetta apre arriva chiude comprende contiene costa dispone dura ha hanno include offre pesa può richiede trova viene
  having: {con: ha dispone_di, senza: non_ha non_dispone_di}
  pairs: né sia tra
  asides: anche inoltre però
  drops_subjects: true
fr:
  either: " non plus"
  colon: " :"
  and: et ainsi_que
  but: mais tandis_que
  or: ou ni
  prepositions: de du depuis vers jusqu'à jusqu'au à au aux en dans chez près sur avec sans par avant après dès pour pendant entre sous
  with: avec sans
  determiners: le la les un une des aucun aucune votre vos ton ta tes notre nos ce cet cette son sa ses
  pronouns: il elle ils elles
  dummies: il_y il_reste il_faut il_fait il_manque
  persons: je nous vous tu on j'ai
  relatives: qui que
  subordinators: parce_que car si où dont
  negations: ne pas sans aucun aucune rien
  category: est_un est_une
  having: {avec: possède, sans: n'a_pas_de ne_possède_pas_de ne_dispose_pas_de}
  clitics: ne se
  courtesies: chez_vous pour_vous pour_toi
  copulas: est sont
  verbs: >-
    accepte accueille arrive commence comprend contient convient coûte dispose doit dure fait fonctionne inclut n'a n'est
    nécessite ont ouvre passera permet peut possède propose pèse porte reste s'élève sera trouve vient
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
  clitics: ciebie cię tobie ci się
  owning: ma posiada
  verb_endings: uje ują
  relatives: który która które
  subordinators: że bo ponieważ gdzie
  negations: nie bez brak
  category: to
  copulas: jest są
  verbs: ma mają może odjeżdża posiada trwa waży wynosi zawiera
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
  prepositions: >-
    из от до через в во ни_в на ни_на у около по к с со без для за при после раньше не_раньше позже не_позже дешевле
    не_дешевле дороже не_дороже
  with: с без
  pronouns: он она оно они
  persons: я мы вы
  clitics: вас вам
  apologies: к_сожалению
  verb_endings: тся ает яет ует
  category: — –
  verbs: весит входит есть имеет осталось подходит стоит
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
  persons: 您 你 我
  apologies: 抱歉 不好意思 对不起
  negations: 不 无 没 未
  asides: 也 还 另外 此外 同时
  stills: 还剩 还没 还未 还不 还无  # the aside is part of these words
  category: 是一
  attributive: 的
  colon: ：
  drops_subjects: true
ja:
  and: と や
  prepositions: から まで の に へ で 、
  determiners: こちら この その
  apologies: 申し訳 すみません ごめん あいにく
  subject_marks: には では は が に
  negations: ません ない なく なし 不可 禁止
  attributive: の
  colon: ：
  drops_subjects: true
  # How a predicate ends its sentence, and how it ends when the sentence goes on.
  endings: {ありません: なく, あります: あり, ています: ており, できます: でき, します: し, きます: き, います: い, ります: り,
            れます: れ, めます: め, えます: え, けます: け, です: で, でございます: で, ございます: あり, なしです: なし}
ko:
  drops_subjects: true
  subject_marks: 은 는 에는
tr:
  but: ama ancak fakat
  negations: değil yok
  drops_subjects: true
