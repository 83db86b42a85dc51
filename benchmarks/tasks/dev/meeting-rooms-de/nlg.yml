# Model-written. German: facts inside a verb bracket that closes at the end of the clause.
language: de
examples:
- act: booked(room="Elbe"; day="Montag")
  text: Ich habe den Raum Elbe am Montag reserviert.
- act: booked(room="Mosel"; time="9:30"; people=6)
  text: Ich habe den Raum Mosel um 9:30 Uhr für 6 Personen reserviert.
- act: booked(room="Isar"; day="3. Mai"; time="14:00"; projector=true)
  text: Ich habe den Raum Isar am 3. Mai um 14:00 Uhr mit Beamer reserviert.
- act: booked(room="Spree"; people=1; projector=false)
  text: Der Raum Spree ist für 1 Person ohne Beamer gebucht.
- act: booked(room="Donau"; catering=true; day="Freitag")
  text: Der Raum Donau ist am Freitag für Sie gebucht. Getränke werden bereitgestellt.
- act: booked(room="Neckar"; catering=false; people=12)
  text: Ich habe den Raum Neckar für 12 Personen reserviert. Getränke müssen Sie selbst mitbringen.
- act: booked(room="Weser"; hours=2; time="11:00")
  text: Ich habe den Raum Weser um 11:00 Uhr für 2 Stunden reserviert.
- act: booked(room="Havel"; day="Dienstag"; hours=1; projector=true; catering=true)
  text: Ich habe den Raum Havel am Dienstag für 1 Stunde mit Beamer reserviert, und Getränke werden bereitgestellt.
- act: booked(room="Lahn"; day="17. Juni"; time="8:00"; people=4; catering=false)
  text: Der Raum Lahn ist am 17. Juni um 8:00 Uhr für 4 Personen gebucht. Getränke müssen Sie selbst mitbringen.
- act: confirm(day="Mittwoch"; time="10:00")
  text: Soll ich am Mittwoch um 10:00 Uhr einen Raum buchen?
- act: confirm(people=8; projector=true)
  text: Soll ich einen Raum für 8 Personen mit Beamer buchen?
- act: confirm(day="Freitag"; hours=3; people=5)
  text: Möchten Sie am Freitag für 3 Stunden einen Raum für 5 Personen reservieren?
- act: confirm(time="16:30"; projector=false)
  text: Möchten Sie um 16:30 Uhr einen Raum ohne Beamer reservieren?
- act: unavailable(day="Montag"; time="12:00")
  text: Leider kann ich Ihnen am Montag um 12:00 Uhr keinen Raum anbieten.
- act: unavailable(people=40)
  text: Leider kann ich Ihnen keinen Raum für 40 Personen anbieten.
- act: unavailable(day="2. Oktober"; projector=true)
  text: Es tut mir leid, dass am 2. Oktober kein Raum mit Beamer frei ist.
- act: cancelled(room="Ruhr"; day="Dienstag")
  text: Ich habe Ihre Buchung für den Raum Ruhr am Dienstag storniert.
- act: cancelled(room="Saale"; day="9. April"; time="15:00")
  text: Ich habe Ihre Buchung für den Raum Saale am 9. April um 15:00 Uhr storniert.
- act: request(day)
  text: An welchem Tag möchten Sie den Raum nutzen?
- act: request(people)
  text: Wie viele Personen werden teilnehmen?
- act: request(time)
  text: Um wie viel Uhr soll es losgehen?
