# Model-written, as a bot's author would write them.
language: pl
examples:
- act: opis_znaczka(nazwa="Żubr w puszczy"; rok=1954)
  text: Znaczek „Żubr w puszczy” pochodzi z 1954 roku.
- act: opis_znaczka(nazwa="Dar Pomorza"; cena="45 zł"; stan="mint")
  text: Znaczek „Dar Pomorza” jest czysty i kosztuje 45 zł.
- act: opis_znaczka(nazwa="Zamek w Malborku"; stan="used"; sztuki=3)
  text: Znaczek „Zamek w Malborku” jest kasowany. Mamy na stanie 3 sztuki.
- act: opis_znaczka(nazwa="Lot balonem"; atest=true; sztuki=1)
  text: Znaczek „Lot balonem” ma atest eksperta. Mamy na stanie 1 sztukę.
- act: opis_znaczka(nazwa="Syrenka"; numer="Fi 2051"; rok=1972)
  text: Znaczek „Syrenka” z 1972 roku ma numer katalogowy Fi 2051.
- act: opis_znaczka(nazwa="Morskie Oko"; atest=false; przywieszka=true)
  text: Znaczek „Morskie Oko” ma przywieszkę, ale nie ma atestu eksperta.
- act: opis_znaczka(nazwa="Bocian biały"; numer="Fi 1843"; cena="12 zł"; sztuki=15)
  text: Znaczek „Bocian biały” ma numer katalogowy Fi 1843 i kosztuje 12 zł. Mamy na stanie 15 sztuk.
- act: opis_znaczka(nazwa="Port w Gdyni"; rok=1935; stan="mint"; atest=true; przywieszka=true; cena="380 zł")
  text: Znaczek „Port w Gdyni” pochodzi z 1935 roku i jest czysty. Ma atest eksperta oraz przywieszkę. Kosztuje 380 zł.
- act: opis_znaczka(nazwa="Stara lokomotywa"; atest=false; przywieszka=false)
  text: Znaczek „Stara lokomotywa” nie ma atestu eksperta ani przywieszki.
- act: opis_znaczka(nazwa="Maki polne"; stan="used"; przywieszka=false; cena="6,50 zł"; sztuki=8)
  text: Znaczek „Maki polne” jest kasowany i nie ma przywieszki. Kosztuje 6,50 zł, a na stanie mamy 8 sztuk.
- act: opis_znaczka(nazwa="Sukiennice"; numer="Fi 702"; sztuki=2)
  text: Znaczek „Sukiennice” ma numer katalogowy Fi 702. Mamy na stanie 2 sztuki.
- act: brak_wynikow(rok=1919)
  text: Niestety nie mamy znaczków z 1919 roku.
- act: brak_wynikow(temat="fauna"; atest=true)
  text: Niestety nie mamy znaczków o tematyce przyrodniczej z atestem eksperta.
- act: brak_wynikow(temat="space"; rok=1961; przywieszka=true)
  text: Niestety nie mamy znaczków o tematyce kosmicznej z 1961 roku z przywieszką.
- act: brak_wynikow(temat="olympics"; przywieszka=false)
  text: Niestety nie mamy znaczków o tematyce sportowej bez przywieszki.
- act: liczba_ofert(liczba=1; temat="space")
  text: W katalogu jest 1 znaczek o tematyce kosmicznej.
- act: liczba_ofert(liczba=4; rok=1980; temat="olympics")
  text: W katalogu są 4 znaczki o tematyce sportowej z 1980 roku.
- act: liczba_ofert(liczba=27; temat="fauna"; atest=false)
  text: W katalogu jest 27 znaczków o tematyce przyrodniczej bez atestu eksperta.
- act: request(temat)
  text: Jaka tematyka Państwa interesuje?
- act: request(rok)
  text: Z którego roku ma pochodzić znaczek?
- act: request(stan)
  text: Wolą Państwo znaczki czyste czy kasowane?
