# Model-written, as a bot's author would write them.
examples:
- act: present_firm(firm="Clearview Services"; quote="£28")
  text: Clearview Services charges £28 per visit.
- act: present_firm(firm="Harlow Glass Care"; area="Didsbury"; storeys=3)
  text: Harlow Glass Care operates in Didsbury and can reach up to 3 storeys.
- act: present_firm(firm="Pane Perfect"; method="wfp"; frames=true)
  text: Pane Perfect works with a water-fed pole and cleans the frames.
- act: present_firm(firm="Abbott Cleaning"; method="trad"; insured=true)
  text: Abbott Cleaning is fully insured and works with a traditional squeegee.
- act: present_firm(firm="Shine Local"; insured=false; quote="£15")
  text: Shine Local charges £15 per visit. Please note that the firm is not insured.
- act: present_firm(firm="Low Ladder"; storeys=1; frames=false)
  text: Low Ladder can reach up to 1 storey and does not clean the frames.
- act: present_firm(firm="Crystal Round"; area="Chorlton"; quote="£32"; insured=true; frames=true)
  text: Crystal Round operates in Chorlton and is fully insured. The firm charges £32 per visit and also cleans the frames.
- act: present_firm(firm="Summit Panes"; method="wfp"; storeys=5; quote="£55")
  text: Summit Panes works with a water-fed pole and can reach up to 5 storeys. The charge is £55 per visit.
- act: present_firm(firm="Dawson Brothers"; area="Sale"; method="trad"; frames=false)
  text: In Sale, we can offer Dawson Brothers. The firm works with a traditional squeegee but does not clean the frames.
- act: present_firm(firm="Quick Gleam"; area="Urmston"; storeys=2; insured=false)
  text: Quick Gleam operates in Urmston and can reach up to 2 storeys, but it is not insured.
- act: confirm_visit(firm="Pane Perfect"; date="4 May")
  text: Shall I arrange a visit from Pane Perfect on 4 May?
- act: confirm_visit(date="12 June"; windows=9)
  text: Shall I arrange a visit on 12 June to clean 9 windows?
- act: confirm_visit(firm="Shine Local"; windows=1; quote="£10")
  text: Shall I arrange for Shine Local to clean 1 window at £10 per visit?
- act: confirm_visit(firm="Crystal Round"; date="20 April"; windows=14)
  text: Shall I arrange a visit from Crystal Round on 20 April to clean 14 windows?
- act: unavailable(area="Bowdon")
  text: We regret that no cleaner is available in Bowdon.
- act: unavailable(date="26 December"; area="Sale")
  text: We regret that no cleaner is available in Sale on 26 December.
- act: unavailable(method="wfp"; date="2 May")
  text: We regret that no cleaner with a water-fed pole is available on 2 May.
- act: request(area)
  text: May I ask where the property is?
- act: request(date)
  text: Which date would be convenient for you?
- act: request(windows)
  text: How many windows require cleaning?
