# Model-written, as a bot's author would write them.
examples:
- act: present_tariff(tariff="Clear Choice"; unit_rate="24.5p")
  text: Clear Choice has a unit rate of 24.5p per kWh.
- act: present_tariff(tariff="Homestead"; fuel="GAS_ONLY"; term_years=2)
  text: Homestead is a gas tariff, with prices fixed for 2 years.
- act: present_tariff(tariff="Evergreen"; fuel="ELEC"; renewable=true)
  text: Evergreen is an electricity tariff and is backed by renewable sources.
- act: present_tariff(tariff="Standard Plus"; unit_rate="26p"; standing_charge="49p")
  text: Standard Plus has a unit rate of 26p per kWh and a standing charge of 49p per day.
- act: present_tariff(tariff="Freedom"; exit_fee=false; smart_meter=false)
  text: Freedom carries no exit fee and does not require a smart meter.
- act: present_tariff(tariff="Secure"; term_years=1; exit_fee=true)
  text: Prices on Secure are fixed for 1 year. Please note that it carries an exit fee.
- act: present_tariff(tariff="Night Owl"; smart_meter=true)
  text: Please note that Night Owl requires a smart meter.
- act: present_tariff(tariff="Essentials"; fuel="DUAL"; standing_charge="61p"; renewable=false)
  text: Essentials is a dual fuel tariff with a standing charge of 61p per day. It is not backed by renewable sources.
- act: present_tariff(tariff="Horizon"; unit_rate="22.9p"; term_years=1; renewable=true; exit_fee=true; smart_meter=true)
  text: Horizon has a unit rate of 22.9p per kWh, with prices fixed for 1 year. It is backed by renewable sources. However, it requires a smart meter and carries an exit fee.
- act: present_tariff(tariff="Simple Rate"; renewable=false; exit_fee=false)
  text: Simple Rate is not backed by renewable sources. It carries no exit fee.
- act: present_tariff(tariff="Classic"; standing_charge="53p"; smart_meter=false)
  text: Classic has a standing charge of 53p per day and does not require a smart meter.
- act: confirm_switch(new_tariff="Evergreen")
  text: Would you like me to switch your supply to Evergreen?
- act: confirm_switch(old_tariff="Classic"; new_tariff="Horizon"; switch_date="1 April")
  text: Would you like me to switch your supply from Classic to Horizon on 1 April?
- act: confirm_switch(fuel="GAS_ONLY"; old_tariff="Homestead")
  text: May I confirm that you wish to switch your gas supply from Homestead?
- act: confirm_switch(fuel="ELEC"; switch_date="15 July")
  text: May I confirm that you wish to switch your electricity supply on 15 July?
- act: confirm_switch(fuel="DUAL"; old_tariff="Essentials"; new_tariff="Secure")
  text: Would you like me to switch your dual fuel supply from Essentials to Secure?
- act: request(postcode)
  text: May I have the postcode of the property, please?
- act: request(fuel)
  text: Do you require gas, electricity or both?
- act: request(switch_date)
  text: On which date should the change take effect?
- act: request(annual_usage)
  text: Approximately how much energy do you use in a year?
