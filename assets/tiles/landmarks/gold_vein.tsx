<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="gold_vein" tilewidth="16" tileheight="16" tilecount="192" columns="24">
 <image source="gold_vein.png" width="384" height="128" />
 <tile id="65">
  <animation>
   <frame tileid="65" duration="220" />
   <frame tileid="65" duration="220" />
   <frame tileid="65" duration="220" />
   <frame tileid="65" duration="220" />
   <frame tileid="65" duration="220" />
   <frame tileid="65" duration="220" />
   <frame tileid="66" duration="220" />
   <frame tileid="65" duration="220" />
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="220" />
   <frame tileid="67" duration="220" />
   <frame tileid="67" duration="220" />
   <frame tileid="67" duration="220" />
   <frame tileid="67" duration="220" />
   <frame tileid="67" duration="220" />
   <frame tileid="68" duration="220" />
   <frame tileid="69" duration="220" />
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="220" />
   <frame tileid="70" duration="220" />
   <frame tileid="70" duration="220" />
   <frame tileid="70" duration="220" />
   <frame tileid="70" duration="220" />
   <frame tileid="70" duration="220" />
   <frame tileid="70" duration="220" />
   <frame tileid="71" duration="220" />
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="220" />
   <frame tileid="73" duration="220" />
   <frame tileid="72" duration="220" />
   <frame tileid="72" duration="220" />
   <frame tileid="72" duration="220" />
   <frame tileid="72" duration="220" />
   <frame tileid="72" duration="220" />
   <frame tileid="72" duration="220" />
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="220" />
   <frame tileid="75" duration="220" />
   <frame tileid="74" duration="220" />
   <frame tileid="74" duration="220" />
   <frame tileid="74" duration="220" />
   <frame tileid="74" duration="220" />
   <frame tileid="74" duration="220" />
   <frame tileid="74" duration="220" />
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="220" />
   <frame tileid="77" duration="220" />
   <frame tileid="78" duration="220" />
   <frame tileid="76" duration="220" />
   <frame tileid="76" duration="220" />
   <frame tileid="76" duration="220" />
   <frame tileid="76" duration="220" />
   <frame tileid="76" duration="220" />
  </animation>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="79" duration="220" />
   <frame tileid="79" duration="220" />
   <frame tileid="80" duration="220" />
   <frame tileid="81" duration="220" />
   <frame tileid="79" duration="220" />
   <frame tileid="79" duration="220" />
   <frame tileid="82" duration="220" />
   <frame tileid="82" duration="220" />
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="220" />
   <frame tileid="83" duration="220" />
   <frame tileid="83" duration="220" />
   <frame tileid="84" duration="220" />
   <frame tileid="85" duration="220" />
   <frame tileid="83" duration="220" />
   <frame tileid="83" duration="220" />
   <frame tileid="83" duration="220" />
  </animation>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="220" />
   <frame tileid="86" duration="220" />
   <frame tileid="86" duration="220" />
   <frame tileid="87" duration="220" />
   <frame tileid="88" duration="220" />
   <frame tileid="89" duration="220" />
   <frame tileid="86" duration="220" />
   <frame tileid="86" duration="220" />
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="220" />
   <frame tileid="90" duration="220" />
   <frame tileid="90" duration="220" />
   <frame tileid="90" duration="220" />
   <frame tileid="91" duration="220" />
   <frame tileid="92" duration="220" />
   <frame tileid="90" duration="220" />
   <frame tileid="90" duration="220" />
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="220" />
   <frame tileid="93" duration="220" />
   <frame tileid="94" duration="220" />
   <frame tileid="95" duration="220" />
   <frame tileid="95" duration="220" />
   <frame tileid="96" duration="220" />
   <frame tileid="97" duration="220" />
   <frame tileid="95" duration="220" />
  </animation>
 </tile>
 <tile id="98">
  <animation>
   <frame tileid="98" duration="220" />
   <frame tileid="98" duration="220" />
   <frame tileid="98" duration="220" />
   <frame tileid="98" duration="220" />
   <frame tileid="98" duration="220" />
   <frame tileid="99" duration="220" />
   <frame tileid="100" duration="220" />
   <frame tileid="98" duration="220" />
  </animation>
 </tile>
 <tile id="101">
  <animation>
   <frame tileid="101" duration="220" />
   <frame tileid="101" duration="220" />
   <frame tileid="101" duration="220" />
   <frame tileid="101" duration="220" />
   <frame tileid="101" duration="220" />
   <frame tileid="101" duration="220" />
   <frame tileid="102" duration="220" />
   <frame tileid="101" duration="220" />
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="220" />
   <frame tileid="104" duration="220" />
   <frame tileid="105" duration="220" />
   <frame tileid="103" duration="220" />
   <frame tileid="103" duration="220" />
   <frame tileid="103" duration="220" />
   <frame tileid="103" duration="220" />
   <frame tileid="103" duration="220" />
  </animation>
 </tile>
 <tile id="106">
  <animation>
   <frame tileid="106" duration="220" />
   <frame tileid="107" duration="220" />
   <frame tileid="108" duration="220" />
   <frame tileid="106" duration="220" />
   <frame tileid="106" duration="220" />
   <frame tileid="106" duration="220" />
   <frame tileid="106" duration="220" />
   <frame tileid="106" duration="220" />
  </animation>
 </tile>
 <tile id="109">
  <animation>
   <frame tileid="109" duration="220" />
   <frame tileid="110" duration="220" />
   <frame tileid="111" duration="220" />
   <frame tileid="112" duration="220" />
   <frame tileid="110" duration="220" />
   <frame tileid="110" duration="220" />
   <frame tileid="113" duration="220" />
   <frame tileid="113" duration="220" />
  </animation>
 </tile>
 <tile id="114">
  <animation>
   <frame tileid="114" duration="220" />
   <frame tileid="114" duration="220" />
   <frame tileid="114" duration="220" />
   <frame tileid="115" duration="220" />
   <frame tileid="116" duration="220" />
   <frame tileid="114" duration="220" />
   <frame tileid="117" duration="220" />
   <frame tileid="117" duration="220" />
  </animation>
 </tile>
 <tile id="118">
  <animation>
   <frame tileid="118" duration="220" />
   <frame tileid="118" duration="220" />
   <frame tileid="118" duration="220" />
   <frame tileid="119" duration="220" />
   <frame tileid="120" duration="220" />
   <frame tileid="118" duration="220" />
   <frame tileid="118" duration="220" />
   <frame tileid="118" duration="220" />
  </animation>
 </tile>
 <tile id="121">
  <animation>
   <frame tileid="121" duration="220" />
   <frame tileid="121" duration="220" />
   <frame tileid="121" duration="220" />
   <frame tileid="121" duration="220" />
   <frame tileid="122" duration="220" />
   <frame tileid="123" duration="220" />
   <frame tileid="121" duration="220" />
   <frame tileid="121" duration="220" />
  </animation>
 </tile>
 <tile id="124">
  <animation>
   <frame tileid="124" duration="220" />
   <frame tileid="124" duration="220" />
   <frame tileid="125" duration="220" />
   <frame tileid="125" duration="220" />
   <frame tileid="125" duration="220" />
   <frame tileid="126" duration="220" />
   <frame tileid="125" duration="220" />
   <frame tileid="125" duration="220" />
  </animation>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="220" />
   <frame tileid="127" duration="220" />
   <frame tileid="127" duration="220" />
   <frame tileid="127" duration="220" />
   <frame tileid="127" duration="220" />
   <frame tileid="128" duration="220" />
   <frame tileid="129" duration="220" />
   <frame tileid="127" duration="220" />
  </animation>
 </tile>
 <tile id="130">
  <animation>
   <frame tileid="130" duration="220" />
   <frame tileid="131" duration="220" />
   <frame tileid="131" duration="220" />
   <frame tileid="131" duration="220" />
   <frame tileid="131" duration="220" />
   <frame tileid="131" duration="220" />
   <frame tileid="131" duration="220" />
   <frame tileid="131" duration="220" />
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="132" duration="220" />
   <frame tileid="133" duration="220" />
   <frame tileid="134" duration="220" />
   <frame tileid="134" duration="220" />
   <frame tileid="134" duration="220" />
   <frame tileid="134" duration="220" />
   <frame tileid="134" duration="220" />
   <frame tileid="134" duration="220" />
  </animation>
 </tile>
 <tile id="135">
  <animation>
   <frame tileid="135" duration="220" />
   <frame tileid="136" duration="220" />
   <frame tileid="137" duration="220" />
   <frame tileid="138" duration="220" />
   <frame tileid="135" duration="220" />
   <frame tileid="135" duration="220" />
   <frame tileid="135" duration="220" />
   <frame tileid="135" duration="220" />
  </animation>
 </tile>
 <tile id="139">
  <animation>
   <frame tileid="139" duration="220" />
   <frame tileid="140" duration="220" />
   <frame tileid="141" duration="220" />
   <frame tileid="139" duration="220" />
   <frame tileid="139" duration="220" />
   <frame tileid="139" duration="220" />
   <frame tileid="139" duration="220" />
   <frame tileid="139" duration="220" />
  </animation>
 </tile>
 <tile id="142">
  <animation>
   <frame tileid="142" duration="220" />
   <frame tileid="142" duration="220" />
   <frame tileid="142" duration="220" />
   <frame tileid="143" duration="220" />
   <frame tileid="142" duration="220" />
   <frame tileid="142" duration="220" />
   <frame tileid="142" duration="220" />
   <frame tileid="142" duration="220" />
  </animation>
 </tile>
 <tile id="144">
  <animation>
   <frame tileid="144" duration="220" />
   <frame tileid="144" duration="220" />
   <frame tileid="144" duration="220" />
   <frame tileid="144" duration="220" />
   <frame tileid="145" duration="220" />
   <frame tileid="144" duration="220" />
   <frame tileid="144" duration="220" />
   <frame tileid="144" duration="220" />
  </animation>
 </tile>
 <tile id="146">
  <animation>
   <frame tileid="146" duration="220" />
   <frame tileid="146" duration="220" />
   <frame tileid="146" duration="220" />
   <frame tileid="146" duration="220" />
   <frame tileid="147" duration="220" />
   <frame tileid="148" duration="220" />
   <frame tileid="149" duration="220" />
   <frame tileid="150" duration="220" />
  </animation>
 </tile>
 <tile id="151">
  <animation>
   <frame tileid="151" duration="220" />
   <frame tileid="151" duration="220" />
   <frame tileid="151" duration="220" />
   <frame tileid="151" duration="220" />
   <frame tileid="151" duration="220" />
   <frame tileid="152" duration="220" />
   <frame tileid="151" duration="220" />
   <frame tileid="151" duration="220" />
  </animation>
 </tile>
 <tile id="153">
  <animation>
   <frame tileid="153" duration="220" />
   <frame tileid="153" duration="220" />
   <frame tileid="153" duration="220" />
   <frame tileid="153" duration="220" />
   <frame tileid="153" duration="220" />
   <frame tileid="154" duration="220" />
   <frame tileid="155" duration="220" />
   <frame tileid="153" duration="220" />
  </animation>
 </tile>
 <tile id="156">
  <animation>
   <frame tileid="156" duration="220" />
   <frame tileid="156" duration="220" />
   <frame tileid="156" duration="220" />
   <frame tileid="156" duration="220" />
   <frame tileid="156" duration="220" />
   <frame tileid="156" duration="220" />
   <frame tileid="157" duration="220" />
   <frame tileid="156" duration="220" />
  </animation>
 </tile>
 <tile id="158">
  <animation>
   <frame tileid="158" duration="220" />
   <frame tileid="159" duration="220" />
   <frame tileid="159" duration="220" />
   <frame tileid="159" duration="220" />
   <frame tileid="159" duration="220" />
   <frame tileid="159" duration="220" />
   <frame tileid="159" duration="220" />
   <frame tileid="159" duration="220" />
  </animation>
 </tile>
 <tile id="160">
  <animation>
   <frame tileid="160" duration="220" />
   <frame tileid="160" duration="220" />
   <frame tileid="160" duration="220" />
   <frame tileid="160" duration="220" />
   <frame tileid="160" duration="220" />
   <frame tileid="161" duration="220" />
   <frame tileid="160" duration="220" />
   <frame tileid="160" duration="220" />
  </animation>
 </tile>
 <tile id="162">
  <animation>
   <frame tileid="162" duration="220" />
   <frame tileid="162" duration="220" />
   <frame tileid="162" duration="220" />
   <frame tileid="162" duration="220" />
   <frame tileid="162" duration="220" />
   <frame tileid="163" duration="220" />
   <frame tileid="162" duration="220" />
   <frame tileid="162" duration="220" />
  </animation>
 </tile>
 <tile id="164">
  <animation>
   <frame tileid="164" duration="220" />
   <frame tileid="164" duration="220" />
   <frame tileid="164" duration="220" />
   <frame tileid="164" duration="220" />
   <frame tileid="164" duration="220" />
   <frame tileid="165" duration="220" />
   <frame tileid="166" duration="220" />
   <frame tileid="164" duration="220" />
  </animation>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="220" />
   <frame tileid="167" duration="220" />
   <frame tileid="167" duration="220" />
   <frame tileid="167" duration="220" />
   <frame tileid="167" duration="220" />
   <frame tileid="167" duration="220" />
   <frame tileid="168" duration="220" />
   <frame tileid="167" duration="220" />
  </animation>
 </tile>
</tileset>
