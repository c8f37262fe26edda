<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="gold_vein" tilewidth="16" tileheight="16" tilecount="192" columns="24">
 <image source="gold_vein.png" width="384" height="128" />
 <tile id="83">
  <animation>
   <frame tileid="83" duration="220" />
   <frame tileid="84" duration="220" />
   <frame tileid="84" duration="220" />
   <frame tileid="84" duration="220" />
   <frame tileid="84" duration="220" />
   <frame tileid="84" duration="220" />
   <frame tileid="84" duration="220" />
   <frame tileid="84" duration="220" />
  </animation>
 </tile>
 <tile id="85">
  <animation>
   <frame tileid="85" duration="220" />
   <frame tileid="86" duration="220" />
   <frame tileid="86" duration="220" />
   <frame tileid="86" duration="220" />
   <frame tileid="86" duration="220" />
   <frame tileid="86" duration="220" />
   <frame tileid="86" duration="220" />
   <frame tileid="86" duration="220" />
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="220" />
   <frame tileid="88" duration="220" />
   <frame tileid="88" duration="220" />
   <frame tileid="88" duration="220" />
   <frame tileid="89" duration="220" />
   <frame tileid="89" duration="220" />
   <frame tileid="89" duration="220" />
   <frame tileid="89" duration="220" />
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="220" />
   <frame tileid="91" duration="220" />
   <frame tileid="91" duration="220" />
   <frame tileid="91" duration="220" />
   <frame tileid="92" duration="220" />
   <frame tileid="92" duration="220" />
   <frame tileid="92" duration="220" />
   <frame tileid="92" duration="220" />
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="220" />
   <frame tileid="94" duration="220" />
   <frame tileid="94" duration="220" />
   <frame tileid="94" duration="220" />
   <frame tileid="94" duration="220" />
   <frame tileid="94" duration="220" />
   <frame tileid="94" duration="220" />
   <frame tileid="94" duration="220" />
  </animation>
 </tile>
 <tile id="95">
  <animation>
   <frame tileid="95" duration="220" />
   <frame tileid="96" duration="220" />
   <frame tileid="97" duration="220" />
   <frame tileid="97" duration="220" />
   <frame tileid="97" duration="220" />
   <frame tileid="97" duration="220" />
   <frame tileid="97" duration="220" />
   <frame tileid="97" duration="220" />
  </animation>
 </tile>
 <tile id="98">
  <animation>
   <frame tileid="98" duration="220" />
   <frame tileid="99" duration="220" />
   <frame tileid="98" duration="220" />
   <frame tileid="100" duration="220" />
   <frame tileid="100" duration="220" />
   <frame tileid="101" duration="220" />
   <frame tileid="98" duration="220" />
   <frame tileid="98" duration="220" />
  </animation>
 </tile>
 <tile id="102">
  <animation>
   <frame tileid="102" duration="220" />
   <frame tileid="103" duration="220" />
   <frame tileid="102" duration="220" />
   <frame tileid="102" duration="220" />
   <frame tileid="102" duration="220" />
   <frame tileid="102" duration="220" />
   <frame tileid="102" duration="220" />
   <frame tileid="102" duration="220" />
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="104" duration="220" />
   <frame tileid="105" duration="220" />
   <frame tileid="106" duration="220" />
   <frame tileid="106" duration="220" />
   <frame tileid="106" duration="220" />
   <frame tileid="106" duration="220" />
   <frame tileid="106" duration="220" />
   <frame tileid="106" duration="220" />
  </animation>
 </tile>
 <tile id="107">
  <animation>
   <frame tileid="107" duration="220" />
   <frame tileid="108" duration="220" />
   <frame tileid="109" duration="220" />
   <frame tileid="109" duration="220" />
   <frame tileid="110" duration="220" />
   <frame tileid="110" duration="220" />
   <frame tileid="110" duration="220" />
   <frame tileid="110" duration="220" />
  </animation>
 </tile>
 <tile id="111">
  <animation>
   <frame tileid="111" duration="220" />
   <frame tileid="112" duration="220" />
   <frame tileid="113" duration="220" />
   <frame tileid="111" duration="220" />
   <frame tileid="111" duration="220" />
   <frame tileid="111" duration="220" />
   <frame tileid="111" duration="220" />
   <frame tileid="111" duration="220" />
  </animation>
 </tile>
 <tile id="114">
  <animation>
   <frame tileid="114" duration="220" />
   <frame tileid="115" duration="220" />
   <frame tileid="116" duration="220" />
   <frame tileid="114" duration="220" />
   <frame tileid="114" duration="220" />
   <frame tileid="114" duration="220" />
   <frame tileid="114" duration="220" />
   <frame tileid="114" duration="220" />
  </animation>
 </tile>
 <tile id="117">
  <animation>
   <frame tileid="117" duration="220" />
   <frame tileid="117" duration="220" />
   <frame tileid="118" duration="220" />
   <frame tileid="117" duration="220" />
   <frame tileid="117" duration="220" />
   <frame tileid="117" duration="220" />
   <frame tileid="117" duration="220" />
   <frame tileid="117" duration="220" />
  </animation>
 </tile>
 <tile id="119">
  <animation>
   <frame tileid="119" duration="220" />
   <frame tileid="120" duration="220" />
   <frame tileid="121" duration="220" />
   <frame tileid="119" duration="220" />
   <frame tileid="119" duration="220" />
   <frame tileid="119" duration="220" />
   <frame tileid="119" duration="220" />
   <frame tileid="119" duration="220" />
  </animation>
 </tile>
 <tile id="122">
  <animation>
   <frame tileid="122" duration="220" />
   <frame tileid="123" duration="220" />
   <frame tileid="124" duration="220" />
   <frame tileid="122" duration="220" />
   <frame tileid="122" duration="220" />
   <frame tileid="122" duration="220" />
   <frame tileid="122" duration="220" />
   <frame tileid="122" duration="220" />
  </animation>
 </tile>
 <tile id="125">
  <animation>
   <frame tileid="125" duration="220" />
   <frame tileid="126" duration="220" />
   <frame tileid="127" duration="220" />
   <frame tileid="128" duration="220" />
   <frame tileid="128" duration="220" />
   <frame tileid="128" duration="220" />
   <frame tileid="128" duration="220" />
   <frame tileid="128" duration="220" />
  </animation>
 </tile>
 <tile id="129">
  <animation>
   <frame tileid="129" duration="220" />
   <frame tileid="129" duration="220" />
   <frame tileid="130" duration="220" />
   <frame tileid="129" duration="220" />
   <frame tileid="129" duration="220" />
   <frame tileid="129" duration="220" />
   <frame tileid="129" duration="220" />
   <frame tileid="129" duration="220" />
  </animation>
 </tile>
 <tile id="131">
  <animation>
   <frame tileid="131" duration="220" />
   <frame tileid="132" duration="220" />
   <frame tileid="133" duration="220" />
   <frame tileid="134" duration="220" />
   <frame tileid="132" duration="220" />
   <frame tileid="132" duration="220" />
   <frame tileid="135" duration="220" />
   <frame tileid="135" duration="220" />
  </animation>
 </tile>
 <tile id="136">
  <animation>
   <frame tileid="136" duration="220" />
   <frame tileid="136" duration="220" />
   <frame tileid="137" duration="220" />
   <frame tileid="138" duration="220" />
   <frame tileid="136" duration="220" />
   <frame tileid="136" duration="220" />
   <frame tileid="136" duration="220" />
   <frame tileid="136" duration="220" />
  </animation>
 </tile>
 <tile id="139">
  <animation>
   <frame tileid="139" duration="220" />
   <frame tileid="139" duration="220" />
   <frame tileid="140" duration="220" />
   <frame tileid="141" duration="220" />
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
   <frame tileid="142" duration="220" />
   <frame tileid="143" duration="220" />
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
   <frame tileid="146" duration="220" />
   <frame tileid="146" duration="220" />
   <frame tileid="146" duration="220" />
  </animation>
 </tile>
 <tile id="148">
  <animation>
   <frame tileid="148" duration="220" />
   <frame tileid="148" duration="220" />
   <frame tileid="148" duration="220" />
   <frame tileid="149" duration="220" />
   <frame tileid="150" duration="220" />
   <frame tileid="148" duration="220" />
   <frame tileid="148" duration="220" />
   <frame tileid="148" duration="220" />
  </animation>
 </tile>
 <tile id="151">
  <animation>
   <frame tileid="151" duration="220" />
   <frame tileid="151" duration="220" />
   <frame tileid="151" duration="220" />
   <frame tileid="152" duration="220" />
   <frame tileid="151" duration="220" />
   <frame tileid="151" duration="220" />
   <frame tileid="151" duration="220" />
   <frame tileid="151" duration="220" />
  </animation>
 </tile>
 <tile id="153">
  <animation>
   <frame tileid="153" duration="220" />
   <frame tileid="153" duration="220" />
   <frame tileid="153" duration="220" />
   <frame tileid="154" duration="220" />
   <frame tileid="155" duration="220" />
   <frame tileid="153" duration="220" />
   <frame tileid="153" duration="220" />
   <frame tileid="153" duration="220" />
  </animation>
 </tile>
 <tile id="156">
  <animation>
   <frame tileid="156" duration="220" />
   <frame tileid="156" duration="220" />
   <frame tileid="156" duration="220" />
   <frame tileid="156" duration="220" />
   <frame tileid="157" duration="220" />
   <frame tileid="156" duration="220" />
   <frame tileid="156" duration="220" />
   <frame tileid="156" duration="220" />
  </animation>
 </tile>
 <tile id="158">
  <animation>
   <frame tileid="158" duration="220" />
   <frame tileid="158" duration="220" />
   <frame tileid="158" duration="220" />
   <frame tileid="158" duration="220" />
   <frame tileid="159" duration="220" />
   <frame tileid="158" duration="220" />
   <frame tileid="158" duration="220" />
   <frame tileid="158" duration="220" />
  </animation>
 </tile>
 <tile id="160">
  <animation>
   <frame tileid="160" duration="220" />
   <frame tileid="160" duration="220" />
   <frame tileid="160" duration="220" />
   <frame tileid="160" duration="220" />
   <frame tileid="161" duration="220" />
   <frame tileid="162" duration="220" />
   <frame tileid="163" duration="220" />
   <frame tileid="164" duration="220" />
  </animation>
 </tile>
 <tile id="165">
  <animation>
   <frame tileid="165" duration="220" />
   <frame tileid="165" duration="220" />
   <frame tileid="165" duration="220" />
   <frame tileid="165" duration="220" />
   <frame tileid="166" duration="220" />
   <frame tileid="165" duration="220" />
   <frame tileid="165" duration="220" />
   <frame tileid="165" duration="220" />
  </animation>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="220" />
   <frame tileid="167" duration="220" />
   <frame tileid="167" duration="220" />
   <frame tileid="167" duration="220" />
   <frame tileid="167" duration="220" />
   <frame tileid="168" duration="220" />
   <frame tileid="169" duration="220" />
   <frame tileid="167" duration="220" />
  </animation>
 </tile>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="220" />
   <frame tileid="170" duration="220" />
   <frame tileid="170" duration="220" />
   <frame tileid="170" duration="220" />
   <frame tileid="170" duration="220" />
   <frame tileid="170" duration="220" />
   <frame tileid="171" duration="220" />
   <frame tileid="172" duration="220" />
  </animation>
 </tile>
 <tile id="173">
  <animation>
   <frame tileid="173" duration="220" />
   <frame tileid="173" duration="220" />
   <frame tileid="173" duration="220" />
   <frame tileid="173" duration="220" />
   <frame tileid="173" duration="220" />
   <frame tileid="173" duration="220" />
   <frame tileid="174" duration="220" />
   <frame tileid="173" duration="220" />
  </animation>
 </tile>
 <tile id="175">
  <animation>
   <frame tileid="175" duration="220" />
   <frame tileid="175" duration="220" />
   <frame tileid="175" duration="220" />
   <frame tileid="175" duration="220" />
   <frame tileid="175" duration="220" />
   <frame tileid="175" duration="220" />
   <frame tileid="175" duration="220" />
   <frame tileid="176" duration="220" />
  </animation>
 </tile>
</tileset>
