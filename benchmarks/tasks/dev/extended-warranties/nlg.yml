# Model-written, as a bot's author would write them.
examples:
- act: policy_summary(item="dishwasher"; expiry="4 May 2028")
  text: The warranty on your dishwasher is valid until 4 May 2028.
- act: policy_summary(item="television"; underwriter="Norcross Assurance"; accidental_damage=true)
  text: The warranty on your television is underwritten by Norcross Assurance and covers accidental damage.
- act: policy_summary(item="tumble dryer"; excess="£40"; claims_left=2)
  text: The warranty on your tumble dryer carries an excess of £40. You may make 2 further claims.
- act: policy_summary(item="games console"; repair_route="POSTAL"; accidental_damage=false)
  text: The warranty on your games console does not cover accidental damage. Repairs are handled by post.
- act: policy_summary(item="range cooker"; transferable=true)
  text: The warranty on your range cooker may be transferred to a new owner.
- act: policy_summary(item="tablet"; claims_left=1; transferable=false; expiry="30 June 2027")
  text: The warranty on your tablet is valid until 30 June 2027 and may not be transferred to a new owner. You may make 1 further claim.
- act: policy_summary(item="chest freezer"; repair_route="ON_SITE")
  text: Under the warranty on your chest freezer, repairs are carried out at your home.
- act: policy_summary(item="soundbar"; repair_route="CARRY_IN"; excess="£25"; underwriter="Albion Mutual")
  text: The warranty on your soundbar is underwritten by Albion Mutual and carries an excess of £25. Repairs are carried out at an approved workshop.
- act: policy_summary(item="projector"; accidental_damage=true; transferable=false)
  text: The warranty on your projector covers accidental damage; however, it may not be transferred to a new owner.
- act: policy_summary(item="microwave"; claims_left=3)
  text: You may make 3 further claims under the warranty on your microwave.
- act: policy_summary(item="treadmill"; expiry="9 January 2029"; excess="£75"; accidental_damage=false; transferable=true; repair_route="ON_SITE")
  text: The warranty on your treadmill is valid until 9 January 2029 and may be transferred to a new owner. It carries an excess of £75 and does not cover accidental damage. Repairs are carried out at your home.
- act: claim_registered(item="television"; reference="WC-20418")
  text: Your claim for the television has been registered under reference WC-20418.
- act: claim_registered(item="tablet"; excess="£30"; repair_route="POSTAL")
  text: Your claim for the tablet has been registered and carries an excess of £30. Repairs are handled by post.
- act: claim_registered(item="soundbar"; reference="WC-77305"; repair_route="CARRY_IN"; review_days=5)
  text: Your claim for the soundbar has been registered under reference WC-77305. We shall assess it within 5 working days. Repairs are carried out at an approved workshop.
- act: claim_registered(item="chest freezer"; review_days=1)
  text: Your claim for the chest freezer has been registered, and we shall assess it within 1 working day.
- act: no_policy(item="food mixer"; underwriter="Albion Mutual")
  text: I regret that we hold no warranty for your food mixer underwritten by Albion Mutual.
- act: no_policy(item="hob"; expiry="2 March 2030")
  text: I regret that we hold no warranty for your hob that is valid until 2 March 2030.
- act: request(item)
  text: To which product does your enquiry relate?
- act: request(reference)
  text: Would you kindly provide your claim reference?
- act: request(repair_route)
  text: How would you prefer the repair to be arranged?
