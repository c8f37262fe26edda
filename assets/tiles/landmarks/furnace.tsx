<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="furnace" tilewidth="16" tileheight="16" tilecount="192" columns="24">
 <image source="furnace.png" width="384" height="128" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="160" />
   <frame tileid="1" duration="160" />
   <frame tileid="2" duration="160" />
   <frame tileid="3" duration="160" />
   <frame tileid="4" duration="160" />
   <frame tileid="5" duration="160" />
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="160" />
   <frame tileid="6" duration="160" />
   <frame tileid="7" duration="160" />
   <frame tileid="7" duration="160" />
   <frame tileid="7" duration="160" />
   <frame tileid="6" duration="160" />
  </animation>
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="160" />
   <frame tileid="12" duration="160" />
   <frame tileid="13" duration="160" />
   <frame tileid="14" duration="160" />
   <frame tileid="15" duration="160" />
   <frame tileid="16" duration="160" />
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="160" />
   <frame tileid="18" duration="160" />
   <frame tileid="19" duration="160" />
   <frame tileid="20" duration="160" />
   <frame tileid="21" duration="160" />
   <frame tileid="22" duration="160" />
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="160" />
   <frame tileid="24" duration="160" />
   <frame tileid="25" duration="160" />
   <frame tileid="26" duration="160" />
   <frame tileid="27" duration="160" />
   <frame tileid="28" duration="160" />
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="160" />
   <frame tileid="30" duration="160" />
   <frame tileid="31" duration="160" />
   <frame tileid="32" duration="160" />
   <frame tileid="33" duration="160" />
   <frame tileid="34" duration="160" />
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="160" />
   <frame tileid="39" duration="160" />
   <frame tileid="40" duration="160" />
   <frame tileid="41" duration="160" />
   <frame tileid="42" duration="160" />
   <frame tileid="43" duration="160" />
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="160" />
   <frame tileid="45" duration="160" />
   <frame tileid="46" duration="160" />
   <frame tileid="47" duration="160" />
   <frame tileid="48" duration="160" />
   <frame tileid="49" duration="160" />
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="160" />
   <frame tileid="52" duration="160" />
   <frame tileid="52" duration="160" />
   <frame tileid="52" duration="160" />
   <frame tileid="52" duration="160" />
   <frame tileid="52" duration="160" />
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="160" />
   <frame tileid="59" duration="160" />
   <frame tileid="59" duration="160" />
   <frame tileid="59" duration="160" />
   <frame tileid="59" duration="160" />
   <frame tileid="59" duration="160" />
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="160" />
   <frame tileid="74" duration="160" />
   <frame tileid="74" duration="160" />
   <frame tileid="73" duration="160" />
   <frame tileid="75" duration="160" />
   <frame tileid="75" duration="160" />
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="160" />
   <frame tileid="78" duration="160" />
   <frame tileid="78" duration="160" />
   <frame tileid="77" duration="160" />
   <frame tileid="79" duration="160" />
   <frame tileid="79" duration="160" />
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="160" />
   <frame tileid="88" duration="160" />
   <frame tileid="88" duration="160" />
   <frame tileid="88" duration="160" />
   <frame tileid="88" duration="160" />
   <frame tileid="88" duration="160" />
  </animation>
 </tile>
 <tile id="96">
  <animation>
   <frame tileid="96" duration="160" />
   <frame tileid="97" duration="160" />
   <frame tileid="98" duration="160" />
   <frame tileid="99" duration="160" />
   <frame tileid="100" duration="160" />
   <frame tileid="101" duration="160" />
  </animation>
 </tile>
 <tile id="102">
  <animation>
   <frame tileid="102" duration="160" />
   <frame tileid="103" duration="160" />
   <frame tileid="104" duration="160" />
   <frame tileid="105" duration="160" />
   <frame tileid="106" duration="160" />
   <frame tileid="107" duration="160" />
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="160" />
   <frame tileid="109" duration="160" />
   <frame tileid="110" duration="160" />
   <frame tileid="111" duration="160" />
   <frame tileid="112" duration="160" />
   <frame tileid="113" duration="160" />
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="160" />
   <frame tileid="121" duration="160" />
   <frame tileid="122" duration="160" />
   <frame tileid="123" duration="160" />
   <frame tileid="124" duration="160" />
   <frame tileid="125" duration="160" />
  </animation>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="160" />
   <frame tileid="127" duration="160" />
   <frame tileid="128" duration="160" />
   <frame tileid="129" duration="160" />
   <frame tileid="130" duration="160" />
   <frame tileid="131" duration="160" />
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="132" duration="160" />
   <frame tileid="133" duration="160" />
   <frame tileid="134" duration="160" />
   <frame tileid="135" duration="160" />
   <frame tileid="136" duration="160" />
   <frame tileid="137" duration="160" />
  </animation>
 </tile>
 <tile id="148">
  <animation>
   <frame tileid="148" duration="160" />
   <frame tileid="149" duration="160" />
   <frame tileid="149" duration="160" />
   <frame tileid="149" duration="160" />
   <frame tileid="149" duration="160" />
   <frame tileid="149" duration="160" />
  </animation>
 </tile>
 <tile id="150">
  <animation>
   <frame tileid="150" duration="160" />
   <frame tileid="151" duration="160" />
   <frame tileid="152" duration="160" />
   <frame tileid="153" duration="160" />
   <frame tileid="154" duration="160" />
   <frame tileid="155" duration="160" />
  </animation>
 </tile>
 <tile id="156">
  <animation>
   <frame tileid="156" duration="160" />
   <frame tileid="157" duration="160" />
   <frame tileid="158" duration="160" />
   <frame tileid="159" duration="160" />
   <frame tileid="160" duration="160" />
   <frame tileid="161" duration="160" />
  </animation>
 </tile>
 <tile id="162">
  <animation>
   <frame tileid="162" duration="160" />
   <frame tileid="163" duration="160" />
   <frame tileid="164" duration="160" />
   <frame tileid="165" duration="160" />
   <frame tileid="166" duration="160" />
   <frame tileid="167" duration="160" />
  </animation>
 </tile>
 <tile id="168">
  <animation>
   <frame tileid="168" duration="160" />
   <frame tileid="169" duration="160" />
   <frame tileid="170" duration="160" />
   <frame tileid="171" duration="160" />
   <frame tileid="172" duration="160" />
   <frame tileid="173" duration="160" />
  </animation>
 </tile>
 <tile id="174">
  <animation>
   <frame tileid="174" duration="160" />
   <frame tileid="175" duration="160" />
   <frame tileid="176" duration="160" />
   <frame tileid="177" duration="160" />
   <frame tileid="178" duration="160" />
   <frame tileid="179" duration="160" />
  </animation>
 </tile>
 <tile id="180">
  <animation>
   <frame tileid="180" duration="160" />
   <frame tileid="181" duration="160" />
   <frame tileid="182" duration="160" />
   <frame tileid="183" duration="160" />
   <frame tileid="184" duration="160" />
   <frame tileid="185" duration="160" />
  </animation>
 </tile>
</tileset>
