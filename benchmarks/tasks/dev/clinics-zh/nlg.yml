# Model-written, as a bot's author would write them.
language: zh
examples:
- act: recommend(name="康宁诊所"; district="朝阳区")
  text: 康宁诊所位于朝阳区。
- act: recommend(name="仁心诊所"; department="儿科"; fee=20)
  text: 仁心诊所设有儿科，挂号费为20元。
- act: recommend(name="同德诊所"; doctors=1)
  text: 同德诊所有1位医生。
- act: recommend(name="惠民诊所"; district="海淀区"; insurance=true)
  text: 惠民诊所位于海淀区，支持医保。
- act: recommend(name="美华诊所"; fee=200; insurance=false)
  text: 美华诊所的挂号费为200元，不支持医保。
- act: recommend(name="春晖诊所"; doctors=8; weekend=true)
  text: 春晖诊所有8位医生，周末照常接诊。
- act: recommend(name="济生诊所"; department="眼科"; weekend=false)
  text: 济生诊所设有眼科，不过周末休息。
- act: recommend(name="明德诊所"; booking=true)
  text: 明德诊所需要提前预约。
- act: recommend(name="福安诊所"; booking=false; insurance=true)
  text: 福安诊所支持医保，而且无需预约。
- act: recommend(name="博爱诊所"; district="东城区"; department="口腔科"; doctors=6; weekend=true; booking=true)
  text: 博爱诊所位于东城区，设有口腔科，有6位医生。这家诊所周末照常接诊，需要提前预约。
- act: recommend(name="永康诊所"; district="丰台区"; fee=50; insurance=false; weekend=false; booking=false)
  text: 永康诊所位于丰台区，挂号费为50元，无需预约。不过这家诊所不支持医保，周末休息。
- act: no_match(district="西城区"; department="皮肤科")
  text: 抱歉，在西城区没有找到设有皮肤科的诊所。
- act: no_match(insurance=true; weekend=true)
  text: 抱歉，没有找到支持医保且周末照常接诊的诊所。
- act: no_match(district="怀柔区")
  text: 抱歉，没有找到位于怀柔区的诊所。
- act: count(count=5; district="朝阳区")
  text: 在朝阳区为您找到5家诊所。
- act: count(count=1; department="骨科"; insurance=true)
  text: 为您找到1家设有骨科且支持医保的诊所。
- act: request(district)
  text: 您想在哪个区看病？
- act: request(department)
  text: 您想挂哪个科？
- act: request(insurance)
  text: 您需要使用医保吗？
- act: request(weekend)
  text: 您打算周末就诊吗？
