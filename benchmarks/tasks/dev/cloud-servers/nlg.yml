# Model-written, as a bot's author would write them.
examples:
- act: quote_instance(plan="Starter-S"; vcpus=1; ram_gb=2)
  text: Starter-S gives you 1 vCPU and 2 GB of RAM.
- act: quote_instance(plan="c5.large"; monthly_cost="$62")
  text: c5.large is billed at $62 per month.
- act: quote_instance(plan="Compute-M"; vcpus=8; region="Frankfurt")
  text: Compute-M gives you 8 vCPUs and is hosted in Frankfurt.
- act: quote_instance(plan="Render-X"; gpu=true; ram_gb=64; monthly_cost="$540")
  text: Render-X gives you 64 GB of RAM and a dedicated GPU. It is billed at $540 per month.
- act: quote_instance(plan="Basic-L"; backups=true; gpu=false)
  text: Basic-L includes daily backups but has no GPU.
- act: quote_instance(plan="t3.micro"; backups=false; region="us-east-1")
  text: t3.micro is hosted in us-east-1. It does not include backups.
- act: quote_instance(plan="Memory-XL"; ram_gb=128; backups=true)
  text: Memory-XL gives you 128 GB of RAM and includes daily backups.
- act: quote_instance(plan="Burst-S"; backups=false; gpu=false; monthly_cost="$9")
  text: Burst-S does not include backups or a GPU. It is billed at $9 per month.
- act: quote_instance(plan="Train-L"; vcpus=32; gpu=true; region="Oregon"; private_net=true)
  text: Train-L gives you 32 vCPUs and a dedicated GPU. It is hosted in Oregon and supports private networking.
- act: quote_instance(plan="Legacy-M"; private_net=false)
  text: Legacy-M does not support private networking.
- act: quote_instance(plan="Web-M"; private_net=true; backups=true; monthly_cost="$24")
  text: Web-M supports private networking and includes daily backups. It is billed at $24 per month.
- act: quote_instance(plan="Hobby-XS"; vcpus=2; ram_gb=4; private_net=false)
  text: Hobby-XS gives you 2 vCPUs and 4 GB of RAM, but it does not support private networking.
- act: no_capacity(region="Sydney")
  text: There is currently no capacity for servers in Sydney.
- act: no_capacity(vcpus=64; ram_gb=512)
  text: There is currently no capacity for servers with 64 vCPUs and 512 GB of RAM.
- act: no_capacity(ram_gb=256; region="eu-west-3")
  text: There is currently no capacity for servers with 256 GB of RAM in eu-west-3.
- act: server_status(hostname="web-prod"; state="ok"; uptime_days=41)
  text: Server web-prod is passing all health checks and has been up for 41 days.
- act: server_status(hostname="db-main"; state="degraded"; region="Frankfurt")
  text: Server db-main in Frankfurt is under heavy load.
- act: server_status(hostname="cache-b"; state="degraded"; uptime_days=1)
  text: Server cache-b is under heavy load and has been up for 1 day.
- act: server_status(hostname="api-staging"; region="Oregon")
  text: Server api-staging is hosted in Oregon.
- act: server_status(hostname="vpn-gw"; state="ok")
  text: Server vpn-gw is passing all health checks.
- act: request(region)
  text: Which region should the server run in?
- act: request(ram_gb)
  text: How much memory does the workload need?
- act: request(hostname)
  text: Which server do you want to check?
