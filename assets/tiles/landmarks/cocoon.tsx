<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cocoon" tilewidth="16" tileheight="16" tilecount="168" columns="24">
 <image source="cocoon.png" width="384" height="112" />
 <tile id="50">
  <animation>
   <frame tileid="50" duration="400" />
   <frame tileid="51" duration="400" />
   <frame tileid="51" duration="400" />
   <frame tileid="50" duration="400" />
   <frame tileid="52" duration="400" />
   <frame tileid="52" duration="400" />
  </animation>
 </tile>
 <tile id="53">
  <animation>
   <frame tileid="53" duration="400" />
   <frame tileid="54" duration="400" />
   <frame tileid="54" duration="400" />
   <frame tileid="53" duration="400" />
   <frame tileid="55" duration="400" />
   <frame tileid="55" duration="400" />
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="400" />
   <frame tileid="57" duration="400" />
   <frame tileid="57" duration="400" />
   <frame tileid="56" duration="400" />
   <frame tileid="58" duration="400" />
   <frame tileid="58" duration="400" />
  </animation>
 </tile>
 <tile id="59">
  <animation>
   <frame tileid="59" duration="400" />
   <frame tileid="60" duration="400" />
   <frame tileid="60" duration="400" />
   <frame tileid="59" duration="400" />
   <frame tileid="61" duration="400" />
   <frame tileid="61" duration="400" />
  </animation>
 </tile>
 <tile id="62">
  <animation>
   <frame tileid="62" duration="400" />
   <frame tileid="63" duration="400" />
   <frame tileid="63" duration="400" />
   <frame tileid="62" duration="400" />
   <frame tileid="62" duration="400" />
   <frame tileid="62" duration="400" />
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="400" />
   <frame tileid="65" duration="400" />
   <frame tileid="65" duration="400" />
   <frame tileid="64" duration="400" />
   <frame tileid="66" duration="400" />
   <frame tileid="66" duration="400" />
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="400" />
   <frame tileid="68" duration="400" />
   <frame tileid="68" duration="400" />
   <frame tileid="67" duration="400" />
   <frame tileid="69" duration="400" />
   <frame tileid="69" duration="400" />
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="400" />
   <frame tileid="71" duration="400" />
   <frame tileid="71" duration="400" />
   <frame tileid="70" duration="400" />
   <frame tileid="72" duration="400" />
   <frame tileid="72" duration="400" />
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="400" />
   <frame tileid="74" duration="400" />
   <frame tileid="74" duration="400" />
   <frame tileid="73" duration="400" />
   <frame tileid="75" duration="400" />
   <frame tileid="75" duration="400" />
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="400" />
   <frame tileid="77" duration="400" />
   <frame tileid="77" duration="400" />
   <frame tileid="76" duration="400" />
   <frame tileid="76" duration="400" />
   <frame tileid="76" duration="400" />
  </animation>
 </tile>
 <tile id="78">
  <animation>
   <frame tileid="78" duration="400" />
   <frame tileid="79" duration="400" />
   <frame tileid="79" duration="400" />
   <frame tileid="78" duration="400" />
   <frame tileid="80" duration="400" />
   <frame tileid="80" duration="400" />
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="400" />
   <frame tileid="82" duration="400" />
   <frame tileid="82" duration="400" />
   <frame tileid="81" duration="400" />
   <frame tileid="83" duration="400" />
   <frame tileid="83" duration="400" />
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="400" />
   <frame tileid="85" duration="400" />
   <frame tileid="85" duration="400" />
   <frame tileid="84" duration="400" />
   <frame tileid="86" duration="400" />
   <frame tileid="86" duration="400" />
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="400" />
   <frame tileid="88" duration="400" />
   <frame tileid="88" duration="400" />
   <frame tileid="87" duration="400" />
   <frame tileid="89" duration="400" />
   <frame tileid="89" duration="400" />
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="400" />
   <frame tileid="91" duration="400" />
   <frame tileid="91" duration="400" />
   <frame tileid="90" duration="400" />
   <frame tileid="92" duration="400" />
   <frame tileid="92" duration="400" />
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="400" />
   <frame tileid="94" duration="400" />
   <frame tileid="94" duration="400" />
   <frame tileid="93" duration="400" />
   <frame tileid="95" duration="400" />
   <frame tileid="95" duration="400" />
  </animation>
 </tile>
 <tile id="96">
  <animation>
   <frame tileid="96" duration="400" />
   <frame tileid="97" duration="400" />
   <frame tileid="97" duration="400" />
   <frame tileid="96" duration="400" />
   <frame tileid="98" duration="400" />
   <frame tileid="98" duration="400" />
  </animation>
 </tile>
 <tile id="99">
  <animation>
   <frame tileid="99" duration="400" />
   <frame tileid="100" duration="400" />
   <frame tileid="100" duration="400" />
   <frame tileid="99" duration="400" />
   <frame tileid="101" duration="400" />
   <frame tileid="101" duration="400" />
  </animation>
 </tile>
 <tile id="102">
  <animation>
   <frame tileid="102" duration="400" />
   <frame tileid="103" duration="400" />
   <frame tileid="103" duration="400" />
   <frame tileid="102" duration="400" />
   <frame tileid="104" duration="400" />
   <frame tileid="104" duration="400" />
  </animation>
 </tile>
 <tile id="105">
  <animation>
   <frame tileid="105" duration="400" />
   <frame tileid="106" duration="400" />
   <frame tileid="106" duration="400" />
   <frame tileid="105" duration="400" />
   <frame tileid="107" duration="400" />
   <frame tileid="107" duration="400" />
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="400" />
   <frame tileid="109" duration="400" />
   <frame tileid="109" duration="400" />
   <frame tileid="108" duration="400" />
   <frame tileid="110" duration="400" />
   <frame tileid="110" duration="400" />
  </animation>
 </tile>
 <tile id="111">
  <animation>
   <frame tileid="111" duration="400" />
   <frame tileid="112" duration="400" />
   <frame tileid="112" duration="400" />
   <frame tileid="111" duration="400" />
   <frame tileid="113" duration="400" />
   <frame tileid="113" duration="400" />
  </animation>
 </tile>
 <tile id="114">
  <animation>
   <frame tileid="114" duration="400" />
   <frame tileid="115" duration="400" />
   <frame tileid="115" duration="400" />
   <frame tileid="114" duration="400" />
   <frame tileid="116" duration="400" />
   <frame tileid="116" duration="400" />
  </animation>
 </tile>
 <tile id="117">
  <animation>
   <frame tileid="117" duration="400" />
   <frame tileid="118" duration="400" />
   <frame tileid="118" duration="400" />
   <frame tileid="117" duration="400" />
   <frame tileid="119" duration="400" />
   <frame tileid="119" duration="400" />
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="400" />
   <frame tileid="121" duration="400" />
   <frame tileid="121" duration="400" />
   <frame tileid="120" duration="400" />
   <frame tileid="122" duration="400" />
   <frame tileid="122" duration="400" />
  </animation>
 </tile>
 <tile id="123">
  <animation>
   <frame tileid="123" duration="400" />
   <frame tileid="124" duration="400" />
   <frame tileid="124" duration="400" />
   <frame tileid="123" duration="400" />
   <frame tileid="125" duration="400" />
   <frame tileid="125" duration="400" />
  </animation>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="400" />
   <frame tileid="127" duration="400" />
   <frame tileid="127" duration="400" />
   <frame tileid="126" duration="400" />
   <frame tileid="128" duration="400" />
   <frame tileid="128" duration="400" />
  </animation>
 </tile>
 <tile id="129">
  <animation>
   <frame tileid="129" duration="400" />
   <frame tileid="130" duration="400" />
   <frame tileid="130" duration="400" />
   <frame tileid="129" duration="400" />
   <frame tileid="131" duration="400" />
   <frame tileid="131" duration="400" />
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="132" duration="400" />
   <frame tileid="133" duration="400" />
   <frame tileid="133" duration="400" />
   <frame tileid="132" duration="400" />
   <frame tileid="134" duration="400" />
   <frame tileid="134" duration="400" />
  </animation>
 </tile>
 <tile id="135">
  <animation>
   <frame tileid="135" duration="400" />
   <frame tileid="136" duration="400" />
   <frame tileid="136" duration="400" />
   <frame tileid="135" duration="400" />
   <frame tileid="137" duration="400" />
   <frame tileid="137" duration="400" />
  </animation>
 </tile>
 <tile id="138">
  <animation>
   <frame tileid="138" duration="400" />
   <frame tileid="139" duration="400" />
   <frame tileid="139" duration="400" />
   <frame tileid="138" duration="400" />
   <frame tileid="140" duration="400" />
   <frame tileid="140" duration="400" />
  </animation>
 </tile>
 <tile id="141">
  <animation>
   <frame tileid="141" duration="400" />
   <frame tileid="142" duration="400" />
   <frame tileid="142" duration="400" />
   <frame tileid="141" duration="400" />
   <frame tileid="143" duration="400" />
   <frame tileid="143" duration="400" />
  </animation>
 </tile>
 <tile id="144">
  <animation>
   <frame tileid="144" duration="400" />
   <frame tileid="145" duration="400" />
   <frame tileid="145" duration="400" />
   <frame tileid="144" duration="400" />
   <frame tileid="144" duration="400" />
   <frame tileid="144" duration="400" />
  </animation>
 </tile>
 <tile id="146">
  <animation>
   <frame tileid="146" duration="400" />
   <frame tileid="147" duration="400" />
   <frame tileid="147" duration="400" />
   <frame tileid="146" duration="400" />
   <frame tileid="148" duration="400" />
   <frame tileid="148" duration="400" />
  </animation>
 </tile>
 <tile id="149">
  <animation>
   <frame tileid="149" duration="400" />
   <frame tileid="150" duration="400" />
   <frame tileid="150" duration="400" />
   <frame tileid="149" duration="400" />
   <frame tileid="151" duration="400" />
   <frame tileid="151" duration="400" />
  </animation>
 </tile>
</tileset>
