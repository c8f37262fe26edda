<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="well" tilewidth="16" tileheight="16" tilecount="240" columns="24">
 <image source="well.png" width="384" height="160" />
 <tile id="46">
  <animation>
   <frame tileid="46" duration="300" />
   <frame tileid="46" duration="300" />
   <frame tileid="46" duration="300" />
   <frame tileid="46" duration="300" />
   <frame tileid="46" duration="300" />
   <frame tileid="47" duration="300" />
   <frame tileid="47" duration="300" />
   <frame tileid="47" duration="300" />
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="300" />
   <frame tileid="49" duration="300" />
   <frame tileid="49" duration="300" />
   <frame tileid="49" duration="300" />
   <frame tileid="48" duration="300" />
   <frame tileid="50" duration="300" />
   <frame tileid="50" duration="300" />
   <frame tileid="50" duration="300" />
  </animation>
 </tile>
 <tile id="55">
  <animation>
   <frame tileid="55" duration="300" />
   <frame tileid="56" duration="300" />
   <frame tileid="56" duration="300" />
   <frame tileid="56" duration="300" />
   <frame tileid="55" duration="300" />
   <frame tileid="57" duration="300" />
   <frame tileid="57" duration="300" />
   <frame tileid="57" duration="300" />
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="300" />
   <frame tileid="59" duration="300" />
   <frame tileid="59" duration="300" />
   <frame tileid="59" duration="300" />
   <frame tileid="58" duration="300" />
   <frame tileid="60" duration="300" />
   <frame tileid="60" duration="300" />
   <frame tileid="60" duration="300" />
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="300" />
   <frame tileid="66" duration="300" />
   <frame tileid="66" duration="300" />
   <frame tileid="66" duration="300" />
   <frame tileid="65" duration="300" />
   <frame tileid="67" duration="300" />
   <frame tileid="67" duration="300" />
   <frame tileid="67" duration="300" />
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="300" />
   <frame tileid="69" duration="300" />
   <frame tileid="69" duration="300" />
   <frame tileid="69" duration="300" />
   <frame tileid="68" duration="300" />
   <frame tileid="70" duration="300" />
   <frame tileid="70" duration="300" />
   <frame tileid="70" duration="300" />
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="300" />
   <frame tileid="81" duration="300" />
   <frame tileid="82" duration="300" />
   <frame tileid="83" duration="300" />
   <frame tileid="83" duration="300" />
   <frame tileid="84" duration="300" />
   <frame tileid="84" duration="300" />
   <frame tileid="84" duration="300" />
  </animation>
 </tile>
 <tile id="85">
  <animation>
   <frame tileid="85" duration="300" />
   <frame tileid="85" duration="300" />
   <frame tileid="85" duration="300" />
   <frame tileid="86" duration="300" />
   <frame tileid="86" duration="300" />
   <frame tileid="87" duration="300" />
   <frame tileid="85" duration="300" />
   <frame tileid="85" duration="300" />
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="300" />
   <frame tileid="89" duration="300" />
   <frame tileid="89" duration="300" />
   <frame tileid="89" duration="300" />
   <frame tileid="89" duration="300" />
   <frame tileid="89" duration="300" />
   <frame tileid="90" duration="300" />
   <frame tileid="90" duration="300" />
  </animation>
 </tile>
 <tile id="99">
  <animation>
   <frame tileid="99" duration="300" />
   <frame tileid="100" duration="300" />
   <frame tileid="100" duration="300" />
   <frame tileid="100" duration="300" />
   <frame tileid="100" duration="300" />
   <frame tileid="100" duration="300" />
   <frame tileid="100" duration="300" />
   <frame tileid="100" duration="300" />
  </animation>
 </tile>
 <tile id="102">
  <animation>
   <frame tileid="102" duration="300" />
   <frame tileid="103" duration="300" />
   <frame tileid="103" duration="300" />
   <frame tileid="103" duration="300" />
   <frame tileid="103" duration="300" />
   <frame tileid="103" duration="300" />
   <frame tileid="104" duration="300" />
   <frame tileid="104" duration="300" />
  </animation>
 </tile>
 <tile id="105">
  <animation>
   <frame tileid="105" duration="300" />
   <frame tileid="106" duration="300" />
   <frame tileid="106" duration="300" />
   <frame tileid="106" duration="300" />
   <frame tileid="106" duration="300" />
   <frame tileid="106" duration="300" />
   <frame tileid="107" duration="300" />
   <frame tileid="107" duration="300" />
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="300" />
   <frame tileid="109" duration="300" />
   <frame tileid="109" duration="300" />
   <frame tileid="109" duration="300" />
   <frame tileid="109" duration="300" />
   <frame tileid="109" duration="300" />
   <frame tileid="110" duration="300" />
   <frame tileid="110" duration="300" />
  </animation>
 </tile>
 <tile id="113">
  <animation>
   <frame tileid="113" duration="300" />
   <frame tileid="114" duration="300" />
   <frame tileid="115" duration="300" />
   <frame tileid="116" duration="300" />
   <frame tileid="117" duration="300" />
   <frame tileid="118" duration="300" />
   <frame tileid="119" duration="300" />
   <frame tileid="120" duration="300" />
  </animation>
 </tile>
 <tile id="122">
  <animation>
   <frame tileid="122" duration="300" />
   <frame tileid="123" duration="300" />
   <frame tileid="123" duration="300" />
   <frame tileid="124" duration="300" />
   <frame tileid="124" duration="300" />
   <frame tileid="124" duration="300" />
   <frame tileid="124" duration="300" />
   <frame tileid="124" duration="300" />
  </animation>
 </tile>
 <tile id="125">
  <animation>
   <frame tileid="125" duration="300" />
   <frame tileid="126" duration="300" />
   <frame tileid="126" duration="300" />
   <frame tileid="127" duration="300" />
   <frame tileid="127" duration="300" />
   <frame tileid="127" duration="300" />
   <frame tileid="127" duration="300" />
   <frame tileid="127" duration="300" />
  </animation>
 </tile>
 <tile id="131">
  <animation>
   <frame tileid="131" duration="300" />
   <frame tileid="132" duration="300" />
   <frame tileid="133" duration="300" />
   <frame tileid="134" duration="300" />
   <frame tileid="135" duration="300" />
   <frame tileid="136" duration="300" />
   <frame tileid="137" duration="300" />
   <frame tileid="138" duration="300" />
  </animation>
 </tile>
 <tile id="140">
  <animation>
   <frame tileid="140" duration="300" />
   <frame tileid="141" duration="300" />
   <frame tileid="141" duration="300" />
   <frame tileid="140" duration="300" />
   <frame tileid="140" duration="300" />
   <frame tileid="140" duration="300" />
   <frame tileid="140" duration="300" />
   <frame tileid="140" duration="300" />
  </animation>
 </tile>
 <tile id="143">
  <animation>
   <frame tileid="143" duration="300" />
   <frame tileid="143" duration="300" />
   <frame tileid="143" duration="300" />
   <frame tileid="144" duration="300" />
   <frame tileid="145" duration="300" />
   <frame tileid="146" duration="300" />
   <frame tileid="146" duration="300" />
   <frame tileid="146" duration="300" />
  </animation>
 </tile>
 <tile id="153">
  <animation>
   <frame tileid="153" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="154" duration="300" />
   <frame tileid="155" duration="300" />
   <frame tileid="156" duration="300" />
   <frame tileid="157" duration="300" />
   <frame tileid="158" duration="300" />
   <frame tileid="153" duration="300" />
  </animation>
 </tile>
 <tile id="161">
  <animation>
   <frame tileid="161" duration="300" />
   <frame tileid="162" duration="300" />
   <frame tileid="163" duration="300" />
   <frame tileid="164" duration="300" />
   <frame tileid="165" duration="300" />
   <frame tileid="166" duration="300" />
   <frame tileid="167" duration="300" />
   <frame tileid="168" duration="300" />
  </animation>
 </tile>
 <tile id="169">
  <animation>
   <frame tileid="169" duration="300" />
   <frame tileid="170" duration="300" />
   <frame tileid="171" duration="300" />
   <frame tileid="172" duration="300" />
   <frame tileid="173" duration="300" />
   <frame tileid="174" duration="300" />
   <frame tileid="175" duration="300" />
   <frame tileid="176" duration="300" />
  </animation>
 </tile>
 <tile id="179">
  <animation>
   <frame tileid="179" duration="300" />
   <frame tileid="180" duration="300" />
   <frame tileid="181" duration="300" />
   <frame tileid="181" duration="300" />
   <frame tileid="181" duration="300" />
   <frame tileid="181" duration="300" />
   <frame tileid="182" duration="300" />
   <frame tileid="183" duration="300" />
  </animation>
 </tile>
 <tile id="187">
  <animation>
   <frame tileid="187" duration="300" />
   <frame tileid="187" duration="300" />
   <frame tileid="187" duration="300" />
   <frame tileid="187" duration="300" />
   <frame tileid="187" duration="300" />
   <frame tileid="187" duration="300" />
   <frame tileid="188" duration="300" />
   <frame tileid="187" duration="300" />
  </animation>
 </tile>
 <tile id="189">
  <animation>
   <frame tileid="189" duration="300" />
   <frame tileid="190" duration="300" />
   <frame tileid="191" duration="300" />
   <frame tileid="192" duration="300" />
   <frame tileid="193" duration="300" />
   <frame tileid="194" duration="300" />
   <frame tileid="195" duration="300" />
   <frame tileid="196" duration="300" />
  </animation>
 </tile>
 <tile id="199">
  <animation>
   <frame tileid="199" duration="300" />
   <frame tileid="200" duration="300" />
   <frame tileid="201" duration="300" />
   <frame tileid="202" duration="300" />
   <frame tileid="203" duration="300" />
   <frame tileid="204" duration="300" />
   <frame tileid="205" duration="300" />
   <frame tileid="206" duration="300" />
  </animation>
 </tile>
 <tile id="207">
  <animation>
   <frame tileid="207" duration="300" />
   <frame tileid="208" duration="300" />
   <frame tileid="209" duration="300" />
   <frame tileid="210" duration="300" />
   <frame tileid="211" duration="300" />
   <frame tileid="212" duration="300" />
   <frame tileid="207" duration="300" />
   <frame tileid="213" duration="300" />
  </animation>
 </tile>
 <tile id="220">
  <animation>
   <frame tileid="220" duration="300" />
   <frame tileid="221" duration="300" />
   <frame tileid="221" duration="300" />
   <frame tileid="221" duration="300" />
   <frame tileid="221" duration="300" />
   <frame tileid="221" duration="300" />
   <frame tileid="221" duration="300" />
   <frame tileid="222" duration="300" />
  </animation>
 </tile>
 <tile id="223">
  <animation>
   <frame tileid="223" duration="300" />
   <frame tileid="224" duration="300" />
   <frame tileid="225" duration="300" />
   <frame tileid="226" duration="300" />
   <frame tileid="226" duration="300" />
   <frame tileid="226" duration="300" />
   <frame tileid="227" duration="300" />
   <frame tileid="228" duration="300" />
  </animation>
 </tile>
</tileset>
