# Model-written, as a bot's author would write them.
examples:
- act: asset_info(asset_id="PX-40417"; photographer="Ilse Brandt")
  text: Image PX-40417 was shot by Ilse Brandt.
- act: asset_info(asset_id="PX-11902"; year=1968; colour=false)
  text: Image PX-11902 dates from 1968 and is in monochrome.
- act: asset_info(asset_id="PX-77350"; colour=true; width_px=6000)
  text: Image PX-77350 is in colour and 6000 pixels wide.
- act: asset_info(asset_id="PX-20581"; credits=1; licence="news_only")
  text: Image PX-20581 is cleared for editorial use and costs 1 credit.
- act: asset_info(asset_id="PX-63004"; model_release=true; licence="ads")
  text: Image PX-63004 has a model release and is cleared for commercial use.
- act: asset_info(asset_id="PX-58826"; photographer="Kwame Osei"; model_release=false)
  text: Image PX-58826, shot by Kwame Osei, has no model release.
- act: asset_info(asset_id="PX-31275"; photographer="Mei Tanaka"; year=2019; width_px=4800; credits=12)
  text: Image PX-31275 was shot by Mei Tanaka and dates from 2019. It is 4800 pixels wide. It costs 12 credits.
- act: asset_info(asset_id="PX-90463"; colour=false; licence="news_only"; model_release=false; credits=5)
  text: Image PX-90463 is in monochrome and costs 5 credits. It has no model release and is cleared for editorial use.
- act: asset_info(asset_id="PX-45138"; year=1997; colour=true; width_px=3200; model_release=true; credits=20)
  text: Image PX-45138 dates from 1997. It is in colour, is 3200 pixels wide and has a model release. It costs 20 credits.
- act: hit_count(hits=214; keyword="flooding")
  text: Search returned 214 images tagged flooding.
- act: hit_count(hits=1; photographer="Ilse Brandt"; year=1989)
  text: Search returned 1 image from 1989, shot by Ilse Brandt.
- act: hit_count(hits=37; keyword="harvest"; colour=false)
  text: Search returned 37 images in monochrome tagged harvest.
- act: hit_count(hits=8; keyword="marathon"; year=2012; licence="ads")
  text: Search returned 8 images from 2012 tagged marathon, cleared for commercial use.
- act: download_ready(asset_id="PX-63004"; file_format="TIFF")
  text: Image PX-63004 is ready to download as a TIFF file.
- act: download_ready(asset_id="PX-20581"; link_hours=24)
  text: Image PX-20581 is ready to download. The link expires in 24 hours.
- act: download_ready(asset_id="PX-11902"; file_format="EPS"; link_hours=1; watermark=true)
  text: Image PX-11902 is ready to download as an EPS file with a watermark. The link expires in 1 hour.
- act: download_ready(asset_id="PX-77350"; watermark=false)
  text: Image PX-77350 is ready to download without a watermark.
- act: download_ready(asset_id="PX-31275"; file_format="PNG"; watermark=false)
  text: Image PX-31275 is ready to download as a PNG file without a watermark.
- act: request(keyword)
  text: What subject do you need?
- act: request(licence)
  text: Is this for editorial or commercial use?
- act: request(file_format)
  text: Which file format?
- act: request(year)
  text: From which year?
