# Model-written, as a bot's author would write them.
examples:
- act: describe_household(surname="Pickersgill"; address="14 Tenter Row")
  text: The Pickersgill family lived at 14 Tenter Row.
- act: describe_household(surname="Aldous"; head_occupation="cooper"; children=5)
  text: The Aldous family were headed by a cooper and had 5 children.
- act: describe_household(surname="Trevithick"; head_occupation="engine driver"; address="2 Foundry Terrace")
  text: The Trevithick family, headed by an engine driver, lived at 2 Foundry Terrace.
- act: describe_household(surname="Mulvey"; children=1; rooms=1)
  text: The Mulvey family had 1 child and occupied 1 room.
- act: describe_household(surname="Fanshawe"; tenure="freehold"; kept_servant=true)
  text: The Fanshawe family owned their home and kept a servant.
- act: describe_household(surname="Oakes"; tenure="tenant"; rooms=4; had_lodger=true)
  text: The Oakes family rented their home and occupied 4 rooms. They also had a lodger.
- act: describe_household(surname="Brightwell"; kept_servant=false; had_lodger=false)
  text: The Brightwell family did not keep a servant, nor did they have a lodger.
- act: describe_household(surname="Garrod"; head_occupation="shepherd"; tenure="employer_owned"; children=7; had_lodger=false)
  text: The Garrod family were headed by a shepherd and were housed by their employer. They had 7 children but no lodger.
- act: describe_household(surname="Levinson"; address="38 Cable Street"; rooms=6; children=3; kept_servant=true; had_lodger=true)
  text: The Levinson family lived at 38 Cable Street, where they occupied 6 rooms. They had 3 children, kept a servant and had a lodger.
- act: describe_household(surname="Nuttall"; tenure="tenant"; kept_servant=false)
  text: The Nuttall family rented their home and did not keep a servant.
- act: describe_household(surname="Ibbotson"; address="Glebe Cottage"; tenure="freehold")
  text: The Ibbotson family lived at Glebe Cottage. They owned their home.
- act: search_total(total=12; parish="Holbeck")
  text: The index lists 12 households in the parish of Holbeck.
- act: search_total(total=1; census_year=1891; head_occupation="farrier")
  text: The index for 1891 lists 1 household headed by a farrier.
- act: search_total(total=40; census_year=1911; parish="Stepney")
  text: The index for 1911 lists 40 households in the parish of Stepney.
- act: not_traced(surname="Quill"; census_year=1861)
  text: I regret that the Quill family cannot be traced in the index for 1861.
- act: not_traced(surname="Dacre"; parish="Alnwick"; address="9 Bondgate")
  text: I regret that the Dacre family cannot be traced at 9 Bondgate in the parish of Alnwick.
- act: not_traced(surname="Yelland"; parish="Crediton")
  text: I regret that the Yelland family cannot be traced in the parish of Crediton.
- act: request(surname)
  text: Which surname are you researching?
- act: request(parish)
  text: Do you know the parish in which your ancestors lived?
- act: request(census_year)
  text: Which census year shall I consult?
