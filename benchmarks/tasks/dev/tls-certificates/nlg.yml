# Model-written, as a bot's author would write them.
examples:
- act: cert_status(host="api.northwind.test"; days_left=42)
  text: The cert for api.northwind.test expires in 42 days.
- act: cert_status(host="mail.northwind.test"; days_left=1; auto_renew=false)
  text: The cert for mail.northwind.test expires in 1 day and won't renew automatically.
- act: cert_status(host="shop.northwind.test"; issuer="DigiCert"; validation="EV")
  text: The cert for shop.northwind.test was issued by DigiCert with extended validation.
- act: cert_status(host="cdn.northwind.test"; wildcard=true; servers=18)
  text: The cert for cdn.northwind.test covers subdomains. It's installed on 18 servers.
- act: cert_status(host="wiki.northwind.test"; owner="Platform")
  text: The Platform team owns the cert for wiki.northwind.test.
- act: cert_status(host="vpn.northwind.test"; servers=1; wildcard=false; owner="Networks")
  text: The cert for vpn.northwind.test is installed on 1 server and doesn't cover subdomains. The Networks team owns it.
- act: cert_status(host="docs.northwind.test"; issuer="Let's Encrypt"; auto_renew=true; days_left=29)
  text: The cert for docs.northwind.test was issued by Let's Encrypt. It expires in 29 days but will renew automatically.
- act: cert_status(host="sso.northwind.test"; validation="OV"; owner="Identity"; servers=4)
  text: The cert for sso.northwind.test has organisation validation and is installed on 4 servers. The Identity team owns it.
- act: cert_status(host="beta.northwind.test"; validation="DV"; wildcard=true; auto_renew=true)
  text: The cert for beta.northwind.test has domain validation, covers subdomains and will renew automatically.
- act: cert_status(host="pay.northwind.test"; issuer="Sectigo"; validation="EV"; wildcard=false; days_left=110; auto_renew=false)
  text: The cert for pay.northwind.test was issued by Sectigo with extended validation. It doesn't cover subdomains. It expires in 110 days and won't renew automatically.
- act: cert_status(host="ci.northwind.test"; auto_renew=true)
  text: The cert for ci.northwind.test will renew automatically.
- act: cert_count(matches=12; issuer="DigiCert")
  text: Found 12 certs issued by DigiCert.
- act: cert_count(matches=1; owner="Payments"; validation="OV")
  text: Found 1 cert with organisation validation, owned by the Payments team.
- act: cert_count(matches=7; validation="DV"; issuer="Buypass"; owner="Platform")
  text: Found 7 certs issued by Buypass with domain validation, owned by the Platform team.
- act: confirm_revoke(host="old.northwind.test"; servers=3)
  text: Revoke the cert for old.northwind.test on 3 servers?
- act: confirm_revoke(host="ftp.northwind.test"; reason="KEY_COMPROMISE")
  text: Revoke the cert for ftp.northwind.test because its key has leaked?
- act: confirm_revoke(host="demo.northwind.test"; servers=1; reason="SUPERSEDED")
  text: Revoke the cert for demo.northwind.test on 1 server because it has been replaced?
- act: request(host)
  text: Which hostname?
- act: request(owner)
  text: Which team owns it?
- act: request(reason)
  text: Reason for revoking?
