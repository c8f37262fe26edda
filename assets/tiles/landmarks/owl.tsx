<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="owl" tilewidth="16" tileheight="16" tilecount="168" columns="24">
 <image source="owl.png" width="384" height="112" />
 <tile id="17">
  <animation>
   <frame tileid="17" duration="300" />
   <frame tileid="17" duration="300" />
   <frame tileid="18" duration="300" />
   <frame tileid="18" duration="300" />
   <frame tileid="18" duration="300" />
   <frame tileid="18" duration="300" />
   <frame tileid="17" duration="300" />
   <frame tileid="17" duration="300" />
   <frame tileid="19" duration="300" />
   <frame tileid="19" duration="300" />
   <frame tileid="19" duration="300" />
   <frame tileid="20" duration="300" />
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="300" />
   <frame tileid="21" duration="300" />
   <frame tileid="22" duration="300" />
   <frame tileid="22" duration="300" />
   <frame tileid="22" duration="300" />
   <frame tileid="22" duration="300" />
   <frame tileid="21" duration="300" />
   <frame tileid="21" duration="300" />
   <frame tileid="23" duration="300" />
   <frame tileid="23" duration="300" />
   <frame tileid="23" duration="300" />
   <frame tileid="24" duration="300" />
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="300" />
   <frame tileid="25" duration="300" />
   <frame tileid="25" duration="300" />
   <frame tileid="25" duration="300" />
   <frame tileid="25" duration="300" />
   <frame tileid="25" duration="300" />
   <frame tileid="25" duration="300" />
   <frame tileid="25" duration="300" />
   <frame tileid="25" duration="300" />
   <frame tileid="25" duration="300" />
   <frame tileid="25" duration="300" />
   <frame tileid="26" duration="300" />
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="300" />
   <frame tileid="52" duration="300" />
   <frame tileid="52" duration="300" />
   <frame tileid="53" duration="300" />
   <frame tileid="54" duration="300" />
   <frame tileid="55" duration="300" />
   <frame tileid="56" duration="300" />
   <frame tileid="56" duration="300" />
   <frame tileid="56" duration="300" />
   <frame tileid="54" duration="300" />
   <frame tileid="54" duration="300" />
   <frame tileid="54" duration="300" />
  </animation>
 </tile>
 <tile id="62">
  <animation>
   <frame tileid="62" duration="300" />
   <frame tileid="63" duration="300" />
   <frame tileid="64" duration="300" />
   <frame tileid="64" duration="300" />
   <frame tileid="65" duration="300" />
   <frame tileid="66" duration="300" />
   <frame tileid="67" duration="300" />
   <frame tileid="67" duration="300" />
   <frame tileid="67" duration="300" />
   <frame tileid="67" duration="300" />
   <frame tileid="67" duration="300" />
   <frame tileid="62" duration="300" />
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="300" />
   <frame tileid="68" duration="300" />
   <frame tileid="69" duration="300" />
   <frame tileid="68" duration="300" />
   <frame tileid="70" duration="300" />
   <frame tileid="68" duration="300" />
   <frame tileid="68" duration="300" />
   <frame tileid="68" duration="300" />
   <frame tileid="68" duration="300" />
   <frame tileid="68" duration="300" />
   <frame tileid="68" duration="300" />
   <frame tileid="68" duration="300" />
  </animation>
 </tile>
 <tile id="71">
  <animation>
   <frame tileid="71" duration="300" />
   <frame tileid="71" duration="300" />
   <frame tileid="72" duration="300" />
   <frame tileid="72" duration="300" />
   <frame tileid="72" duration="300" />
   <frame tileid="72" duration="300" />
   <frame tileid="71" duration="300" />
   <frame tileid="71" duration="300" />
   <frame tileid="73" duration="300" />
   <frame tileid="73" duration="300" />
   <frame tileid="73" duration="300" />
   <frame tileid="74" duration="300" />
  </animation>
 </tile>
 <tile id="75">
  <animation>
   <frame tileid="75" duration="300" />
   <frame tileid="75" duration="300" />
   <frame tileid="76" duration="300" />
   <frame tileid="76" duration="300" />
   <frame tileid="76" duration="300" />
   <frame tileid="76" duration="300" />
   <frame tileid="75" duration="300" />
   <frame tileid="75" duration="300" />
   <frame tileid="77" duration="300" />
   <frame tileid="77" duration="300" />
   <frame tileid="77" duration="300" />
   <frame tileid="78" duration="300" />
  </animation>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="79" duration="300" />
   <frame tileid="79" duration="300" />
   <frame tileid="79" duration="300" />
   <frame tileid="79" duration="300" />
   <frame tileid="79" duration="300" />
   <frame tileid="79" duration="300" />
   <frame tileid="79" duration="300" />
   <frame tileid="79" duration="300" />
   <frame tileid="79" duration="300" />
   <frame tileid="79" duration="300" />
   <frame tileid="79" duration="300" />
   <frame tileid="80" duration="300" />
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="300" />
   <frame tileid="81" duration="300" />
   <frame tileid="81" duration="300" />
   <frame tileid="81" duration="300" />
   <frame tileid="81" duration="300" />
   <frame tileid="81" duration="300" />
   <frame tileid="81" duration="300" />
   <frame tileid="81" duration="300" />
   <frame tileid="81" duration="300" />
   <frame tileid="81" duration="300" />
   <frame tileid="81" duration="300" />
   <frame tileid="82" duration="300" />
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="300" />
   <frame tileid="84" duration="300" />
   <frame tileid="84" duration="300" />
   <frame tileid="85" duration="300" />
   <frame tileid="86" duration="300" />
   <frame tileid="87" duration="300" />
   <frame tileid="88" duration="300" />
   <frame tileid="89" duration="300" />
   <frame tileid="90" duration="300" />
   <frame tileid="91" duration="300" />
   <frame tileid="92" duration="300" />
   <frame tileid="93" duration="300" />
  </animation>
 </tile>
 <tile id="94">
  <animation>
   <frame tileid="94" duration="300" />
   <frame tileid="95" duration="300" />
   <frame tileid="95" duration="300" />
   <frame tileid="96" duration="300" />
   <frame tileid="96" duration="300" />
   <frame tileid="96" duration="300" />
   <frame tileid="96" duration="300" />
   <frame tileid="96" duration="300" />
   <frame tileid="96" duration="300" />
   <frame tileid="96" duration="300" />
   <frame tileid="97" duration="300" />
   <frame tileid="97" duration="300" />
  </animation>
 </tile>
 <tile id="98">
  <animation>
   <frame tileid="98" duration="300" />
   <frame tileid="99" duration="300" />
   <frame tileid="99" duration="300" />
   <frame tileid="100" duration="300" />
   <frame tileid="101" duration="300" />
   <frame tileid="101" duration="300" />
   <frame tileid="102" duration="300" />
   <frame tileid="103" duration="300" />
   <frame tileid="104" duration="300" />
   <frame tileid="102" duration="300" />
   <frame tileid="105" duration="300" />
   <frame tileid="106" duration="300" />
  </animation>
 </tile>
 <tile id="107">
  <animation>
   <frame tileid="107" duration="300" />
   <frame tileid="108" duration="300" />
   <frame tileid="108" duration="300" />
   <frame tileid="109" duration="300" />
   <frame tileid="109" duration="300" />
   <frame tileid="109" duration="300" />
   <frame tileid="109" duration="300" />
   <frame tileid="109" duration="300" />
   <frame tileid="109" duration="300" />
   <frame tileid="109" duration="300" />
   <frame tileid="109" duration="300" />
   <frame tileid="110" duration="300" />
  </animation>
 </tile>
 <tile id="113">
  <animation>
   <frame tileid="113" duration="300" />
   <frame tileid="113" duration="300" />
   <frame tileid="113" duration="300" />
   <frame tileid="114" duration="300" />
   <frame tileid="115" duration="300" />
   <frame tileid="115" duration="300" />
   <frame tileid="116" duration="300" />
   <frame tileid="117" duration="300" />
   <frame tileid="118" duration="300" />
   <frame tileid="119" duration="300" />
   <frame tileid="113" duration="300" />
   <frame tileid="113" duration="300" />
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="300" />
   <frame tileid="121" duration="300" />
   <frame tileid="122" duration="300" />
   <frame tileid="123" duration="300" />
   <frame tileid="124" duration="300" />
   <frame tileid="125" duration="300" />
   <frame tileid="126" duration="300" />
   <frame tileid="127" duration="300" />
   <frame tileid="128" duration="300" />
   <frame tileid="129" duration="300" />
   <frame tileid="130" duration="300" />
   <frame tileid="131" duration="300" />
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="132" duration="300" />
   <frame tileid="132" duration="300" />
   <frame tileid="132" duration="300" />
   <frame tileid="133" duration="300" />
   <frame tileid="134" duration="300" />
   <frame tileid="135" duration="300" />
   <frame tileid="136" duration="300" />
   <frame tileid="137" duration="300" />
   <frame tileid="138" duration="300" />
   <frame tileid="139" duration="300" />
   <frame tileid="140" duration="300" />
   <frame tileid="132" duration="300" />
  </animation>
 </tile>
</tileset>
