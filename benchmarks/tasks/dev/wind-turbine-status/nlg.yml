# Model-written, as a bot's author would write them.
examples:
- act: turbine_status(turbine="WTG-04"; state="RUN"; output_kw=2150)
  text: WTG-04 is running normally at 2150 kW.
- act: turbine_status(turbine="WTG-11"; wind_speed="9.4 m/s")
  text: Wind at WTG-11 is 9.4 m/s.
- act: turbine_status(turbine="WTG-07"; state="CURTAIL"; open_alarms=2)
  text: WTG-07 is curtailed by the grid operator, with 2 open alarms.
- act: turbine_status(turbine="WTG-22"; blade_ice=true; state="DERATE")
  text: WTG-22 is derated to protect the gearbox. Ice detected on the blades.
- act: turbine_status(turbine="WTG-15"; crew_on_site=true; open_alarms=1)
  text: WTG-15 has 1 open alarm. A crew is on site.
- act: turbine_status(turbine="WTG-09"; next_service="12 March")
  text: WTG-09 is due for service on 12 March.
- act: turbine_status(turbine="WTG-30"; output_kw=840; wind_speed="6.1 m/s"; blade_ice=false)
  text: WTG-30 is producing 840 kW. Wind is 6.1 m/s. No ice detected on the blades.
- act: turbine_status(turbine="WTG-18"; crew_on_site=false; open_alarms=5; blade_ice=true)
  text: WTG-18 has 5 open alarms. Ice detected on the blades, and no crew is on site.
- act: turbine_status(turbine="WTG-02"; state="RUN"; blade_ice=false; next_service="4 June")
  text: WTG-02 is running normally, with no ice detected on the blades. Next service is on 4 June.
- act: turbine_status(turbine="WTG-26"; state="DERATE"; output_kw=1200; wind_speed="13 m/s"; open_alarms=3; crew_on_site=true)
  text: WTG-26 is derated to protect the gearbox and is producing 1200 kW. Wind is 13 m/s. It has 3 open alarms, and a crew is on site.
- act: turbine_status(turbine="WTG-13"; state="CURTAIL"; output_kw=500)
  text: WTG-13 is curtailed by the grid operator. Output is 500 kW.
- act: turbine_status(turbine="WTG-05"; next_service="29 August"; crew_on_site=false)
  text: WTG-05 is due for service on 29 August. No crew is on site.
- act: work_order_raised(turbine="WTG-18"; component="yaw motor")
  text: Work order raised for the yaw motor on WTG-18.
- act: work_order_raised(turbine="WTG-07"; urgent=true; technicians=2)
  text: Work order raised for WTG-07, marked urgent. 2 technicians assigned.
- act: work_order_raised(turbine="WTG-26"; component="oil pump"; urgent=false; crane=false)
  text: Work order raised for the oil pump on WTG-26, marked routine. No crane required.
- act: work_order_raised(turbine="WTG-15"; component="main bearing"; crane=true; technicians=4; urgent=true)
  text: Work order raised for the main bearing on WTG-15, marked urgent. 4 technicians assigned. Crane required.
- act: work_order_raised(turbine="WTG-09"; technicians=1; crane=false)
  text: Work order raised for WTG-09. 1 technician assigned, no crane required.
- act: work_order_raised(turbine="WTG-30"; crane=true; urgent=false)
  text: Work order raised for WTG-30, marked routine. Crane required.
- act: request(turbine)
  text: Which turbine?
- act: request(component)
  text: Which component is at fault?
- act: request(urgent)
  text: Urgent, or can it wait for the next visit?
