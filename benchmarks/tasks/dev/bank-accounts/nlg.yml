# Model-written. Possessives, and "the X of Y is Z".
examples:
- act: inform(account="Everyday Account"; balance="£1,204.18")
  text: The balance of your Everyday Account is £1,204.18.
- act: inform(account="Holiday Fund"; rate="3.1%")
  text: Your Holiday Fund's interest rate is 3.1%.
- act: inform(account="Joint Account"; balance="£86.00"; limit="£500")
  text: The balance of your Joint Account is £86.00, and its overdraft limit is £500.
- act: inform(account="Student Account"; limit="£1,500")
  text: The overdraft limit on your Student Account is £1,500.
- act: inform(account="Rainy Day Saver"; balance="£7,350"; rate="4.25%")
  text: Your Rainy Day Saver's balance is £7,350 and its interest rate is 4.25%.
- act: inform(account="Business Account"; branch="Leeds Central")
  text: The home branch of your Business Account is Leeds Central.
- act: inform(account="Bills Account"; statement="4 March")
  text: Your Bills Account's next statement is due on 4 March.
- act: inform(account="Travel Account"; frozen=true)
  text: Your Travel Account's card is frozen.
- act: inform(account="Everyday Account"; balance="£310.42"; frozen=false; statement="1 July")
  text: The balance of your Everyday Account is £310.42. Its card is active, and its next statement is due on 1 July.
- act: inform(account="Premier Account"; rate="1.5%"; limit="£2,000"; branch="Bath")
  text: The interest rate of your Premier Account is 1.5% and its overdraft limit is £2,000. Its home branch is Bath.
- act: inform(account="Joint Account"; branch="York"; frozen=true)
  text: Your Joint Account's home branch is York. Its card is frozen.
- act: payee(name="Maria Lopez"; bank="Monzo")
  text: Maria Lopez's bank is Monzo.
- act: payee(name="Tom Reed"; sort_code="20-45-77"; reference="RENT")
  text: Tom Reed's sort code is 20-45-77, and the payment reference is RENT.
- act: payee(name="Aisha Khan"; last_payment="£60")
  text: The amount of your last payment to Aisha Khan was £60.
- act: payee(name="Ben Okafor"; bank="Halifax"; sort_code="11-02-93"; last_payment="£245")
  text: Ben Okafor's bank is Halifax and the sort code is 11-02-93. The amount of your last payment was £245.
- act: payee(name="Li Wen"; reference="INV-88")
  text: Li Wen's payment reference is INV-88.
- act: payee(name="Sara Holm"; sort_code="60-83-71")
  text: The sort code of Sara Holm's account is 60-83-71.
- act: request(account)
  text: Which of your accounts do you mean?
- act: request(name)
  text: What is the payee's name?
- act: request(reference)
  text: What should the payment's reference be?
