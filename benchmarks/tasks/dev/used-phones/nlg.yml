# Model-written, as a bot's author would write them.
examples:
- act: listing(phone="iPhone 12"; asking_price="$310")
  text: I've got the iPhone 12, and it's yours for $310.
- act: listing(phone="Galaxy A54"; grade="like_new"; storage_gb=128)
  text: I've got the Galaxy A54 in mint condition with 128 GB of storage.
- act: listing(phone="Pixel 6"; unlocked=true; charger=true)
  text: I've got the Pixel 6. It's unlocked and comes with a charger.
- act: listing(phone="Moto G Power"; grade="worn"; original_box=false; asking_price="$85")
  text: I've got the Moto G Power in fair condition, and it's yours for $85. It doesn't come with the original box.
- act: listing(phone="OnePlus Nord"; warranty_months=6; unlocked=false)
  text: I've got the OnePlus Nord with 6 months of warranty left. It isn't unlocked.
- act: listing(phone="iPhone SE"; storage_gb=64; charger=true; original_box=true)
  text: I've got the iPhone SE with 64 GB of storage. It comes with a charger and the original box.
- act: listing(phone="Fairphone 4"; grade="used_good"; charger=false; original_box=false)
  text: I've got the Fairphone 4 in good condition. It doesn't come with a charger or the original box.
- act: listing(phone="Galaxy Z Flip"; grade="like_new"; storage_gb=256; warranty_months=1; unlocked=true; asking_price="$420")
  text: I've got the Galaxy Z Flip in mint condition with 256 GB of storage and 1 month of warranty left. It's unlocked, and it's yours for $420.
- act: listing(phone="Nokia XR"; original_box=true; charger=false)
  text: I've got the Nokia XR. It comes with the original box but no charger.
- act: listing(phone="Redmi Note"; unlocked=false; asking_price="$99")
  text: I've got the Redmi Note. It isn't unlocked, but it's yours for $99.
- act: listing(phone="Zenfone 9"; warranty_months=12)
  text: I've got the Zenfone 9 with 12 months of warranty left.
- act: out_of_stock(phone="iPhone 14"; colour="purple")
  text: Sorry, the iPhone 14 in purple is sold out.
- act: out_of_stock(phone="Pixel 8"; storage_gb=256; grade="like_new")
  text: Sorry, the Pixel 8 in mint condition with 256 GB of storage is sold out.
- act: out_of_stock(phone="Galaxy A54"; colour="black"; storage_gb=128)
  text: Sorry, the Galaxy A54 in black with 128 GB of storage is sold out.
- act: trade_in_quote(phone="iPhone XR"; quote="$70"; grade="worn")
  text: I can offer you $70 for your iPhone XR in fair condition.
- act: trade_in_quote(phone="Pixel 5"; quote="$110"; grade="used_good"; charger=true)
  text: I can offer you $110 for your Pixel 5 in good condition with a charger.
- act: trade_in_quote(phone="OnePlus Nord"; quote="$65"; storage_gb=128; charger=false)
  text: I can offer you $65 for your OnePlus Nord with 128 GB of storage, without a charger.
- act: request(phone)
  text: Which model are you after?
- act: request(storage_gb)
  text: How much storage do you need?
- act: request(grade)
  text: What shape is your phone in?
- act: request(budget)
  text: How much are you looking to spend?
