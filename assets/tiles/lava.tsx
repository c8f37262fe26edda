<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="lava" tilewidth="16" tileheight="16" tilecount="216" columns="24">
 <image source="lava.png" width="384" height="144" />
 <tile id="0" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="130" />
   <frame tileid="8" duration="130" />
   <frame tileid="16" duration="130" />
   <frame tileid="72" duration="130" />
   <frame tileid="80" duration="130" />
   <frame tileid="88" duration="130" />
   <frame tileid="144" duration="130" />
   <frame tileid="152" duration="130" />
  </animation>
 </tile>
 <tile id="1" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="1" duration="130" />
   <frame tileid="9" duration="130" />
   <frame tileid="17" duration="130" />
   <frame tileid="73" duration="130" />
   <frame tileid="81" duration="130" />
   <frame tileid="89" duration="130" />
   <frame tileid="145" duration="130" />
   <frame tileid="153" duration="130" />
  </animation>
 </tile>
 <tile id="2" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="2" duration="130" />
   <frame tileid="10" duration="130" />
   <frame tileid="18" duration="130" />
   <frame tileid="74" duration="130" />
   <frame tileid="82" duration="130" />
   <frame tileid="90" duration="130" />
   <frame tileid="146" duration="130" />
   <frame tileid="154" duration="130" />
  </animation>
 </tile>
 <tile id="3" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="3" duration="130" />
   <frame tileid="11" duration="130" />
   <frame tileid="19" duration="130" />
   <frame tileid="75" duration="130" />
   <frame tileid="83" duration="130" />
   <frame tileid="91" duration="130" />
   <frame tileid="147" duration="130" />
   <frame tileid="155" duration="130" />
  </animation>
 </tile>
 <tile id="4" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="4" duration="130" />
   <frame tileid="12" duration="130" />
   <frame tileid="20" duration="130" />
   <frame tileid="76" duration="130" />
   <frame tileid="84" duration="130" />
   <frame tileid="92" duration="130" />
   <frame tileid="148" duration="130" />
   <frame tileid="156" duration="130" />
  </animation>
 </tile>
 <tile id="5" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="5" duration="130" />
   <frame tileid="13" duration="130" />
   <frame tileid="21" duration="130" />
   <frame tileid="77" duration="130" />
   <frame tileid="85" duration="130" />
   <frame tileid="93" duration="130" />
   <frame tileid="149" duration="130" />
   <frame tileid="157" duration="130" />
  </animation>
 </tile>
 <tile id="6" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="6" duration="130" />
   <frame tileid="14" duration="130" />
   <frame tileid="22" duration="130" />
   <frame tileid="78" duration="130" />
   <frame tileid="86" duration="130" />
   <frame tileid="94" duration="130" />
   <frame tileid="150" duration="130" />
   <frame tileid="158" duration="130" />
  </animation>
 </tile>
 <tile id="7" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="7" duration="130" />
   <frame tileid="15" duration="130" />
   <frame tileid="23" duration="130" />
   <frame tileid="79" duration="130" />
   <frame tileid="87" duration="130" />
   <frame tileid="95" duration="130" />
   <frame tileid="151" duration="130" />
   <frame tileid="159" duration="130" />
  </animation>
 </tile>
 <tile id="8" type="hazard" />
 <tile id="9" type="hazard" />
 <tile id="10" type="hazard" />
 <tile id="11" type="hazard" />
 <tile id="12" type="hazard" />
 <tile id="13" type="hazard" />
 <tile id="14" type="hazard" />
 <tile id="15" type="hazard" />
 <tile id="16" type="hazard" />
 <tile id="17" type="hazard" />
 <tile id="18" type="hazard" />
 <tile id="19" type="hazard" />
 <tile id="20" type="hazard" />
 <tile id="21" type="hazard" />
 <tile id="22" type="hazard" />
 <tile id="23" type="hazard" />
 <tile id="24" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="24" duration="130" />
   <frame tileid="32" duration="130" />
   <frame tileid="40" duration="130" />
   <frame tileid="96" duration="130" />
   <frame tileid="104" duration="130" />
   <frame tileid="112" duration="130" />
   <frame tileid="168" duration="130" />
   <frame tileid="176" duration="130" />
  </animation>
 </tile>
 <tile id="25" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="25" duration="130" />
   <frame tileid="33" duration="130" />
   <frame tileid="41" duration="130" />
   <frame tileid="97" duration="130" />
   <frame tileid="105" duration="130" />
   <frame tileid="113" duration="130" />
   <frame tileid="169" duration="130" />
   <frame tileid="177" duration="130" />
  </animation>
 </tile>
 <tile id="26" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="26" duration="130" />
   <frame tileid="34" duration="130" />
   <frame tileid="42" duration="130" />
   <frame tileid="98" duration="130" />
   <frame tileid="106" duration="130" />
   <frame tileid="114" duration="130" />
   <frame tileid="170" duration="130" />
   <frame tileid="178" duration="130" />
  </animation>
 </tile>
 <tile id="27" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="27" duration="130" />
   <frame tileid="35" duration="130" />
   <frame tileid="43" duration="130" />
   <frame tileid="99" duration="130" />
   <frame tileid="107" duration="130" />
   <frame tileid="115" duration="130" />
   <frame tileid="171" duration="130" />
   <frame tileid="179" duration="130" />
  </animation>
 </tile>
 <tile id="28" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="28" duration="130" />
   <frame tileid="36" duration="130" />
   <frame tileid="44" duration="130" />
   <frame tileid="100" duration="130" />
   <frame tileid="108" duration="130" />
   <frame tileid="116" duration="130" />
   <frame tileid="172" duration="130" />
   <frame tileid="180" duration="130" />
  </animation>
 </tile>
 <tile id="29" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="29" duration="130" />
   <frame tileid="37" duration="130" />
   <frame tileid="45" duration="130" />
   <frame tileid="101" duration="130" />
   <frame tileid="109" duration="130" />
   <frame tileid="117" duration="130" />
   <frame tileid="173" duration="130" />
   <frame tileid="181" duration="130" />
  </animation>
 </tile>
 <tile id="30" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="30" duration="130" />
   <frame tileid="38" duration="130" />
   <frame tileid="46" duration="130" />
   <frame tileid="102" duration="130" />
   <frame tileid="110" duration="130" />
   <frame tileid="118" duration="130" />
   <frame tileid="174" duration="130" />
   <frame tileid="182" duration="130" />
  </animation>
 </tile>
 <tile id="31" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="31" duration="130" />
   <frame tileid="39" duration="130" />
   <frame tileid="47" duration="130" />
   <frame tileid="103" duration="130" />
   <frame tileid="111" duration="130" />
   <frame tileid="119" duration="130" />
   <frame tileid="175" duration="130" />
   <frame tileid="183" duration="130" />
  </animation>
 </tile>
 <tile id="32" type="hazard" />
 <tile id="33" type="hazard" />
 <tile id="34" type="hazard" />
 <tile id="35" type="hazard" />
 <tile id="36" type="hazard" />
 <tile id="37" type="hazard" />
 <tile id="38" type="hazard" />
 <tile id="39" type="hazard" />
 <tile id="40" type="hazard" />
 <tile id="41" type="hazard" />
 <tile id="42" type="hazard" />
 <tile id="43" type="hazard" />
 <tile id="44" type="hazard" />
 <tile id="45" type="hazard" />
 <tile id="46" type="hazard" />
 <tile id="47" type="hazard" />
 <tile id="48" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="48" duration="130" />
   <frame tileid="56" duration="130" />
   <frame tileid="64" duration="130" />
   <frame tileid="120" duration="130" />
   <frame tileid="128" duration="130" />
   <frame tileid="136" duration="130" />
   <frame tileid="192" duration="130" />
   <frame tileid="200" duration="130" />
  </animation>
 </tile>
 <tile id="49" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="49" duration="130" />
   <frame tileid="57" duration="130" />
   <frame tileid="65" duration="130" />
   <frame tileid="121" duration="130" />
   <frame tileid="129" duration="130" />
   <frame tileid="137" duration="130" />
   <frame tileid="193" duration="130" />
   <frame tileid="201" duration="130" />
  </animation>
 </tile>
 <tile id="50" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="50" duration="130" />
   <frame tileid="58" duration="130" />
   <frame tileid="66" duration="130" />
   <frame tileid="122" duration="130" />
   <frame tileid="130" duration="130" />
   <frame tileid="138" duration="130" />
   <frame tileid="194" duration="130" />
   <frame tileid="202" duration="130" />
  </animation>
 </tile>
 <tile id="51" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="51" duration="130" />
   <frame tileid="59" duration="130" />
   <frame tileid="67" duration="130" />
   <frame tileid="123" duration="130" />
   <frame tileid="131" duration="130" />
   <frame tileid="139" duration="130" />
   <frame tileid="195" duration="130" />
   <frame tileid="203" duration="130" />
  </animation>
 </tile>
 <tile id="52" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="52" duration="130" />
   <frame tileid="60" duration="130" />
   <frame tileid="68" duration="130" />
   <frame tileid="124" duration="130" />
   <frame tileid="132" duration="130" />
   <frame tileid="140" duration="130" />
   <frame tileid="196" duration="130" />
   <frame tileid="204" duration="130" />
  </animation>
 </tile>
 <tile id="53" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="53" duration="130" />
   <frame tileid="61" duration="130" />
   <frame tileid="69" duration="130" />
   <frame tileid="125" duration="130" />
   <frame tileid="133" duration="130" />
   <frame tileid="141" duration="130" />
   <frame tileid="197" duration="130" />
   <frame tileid="205" duration="130" />
  </animation>
 </tile>
 <tile id="54" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="54" duration="130" />
   <frame tileid="62" duration="130" />
   <frame tileid="70" duration="130" />
   <frame tileid="126" duration="130" />
   <frame tileid="134" duration="130" />
   <frame tileid="142" duration="130" />
   <frame tileid="198" duration="130" />
   <frame tileid="206" duration="130" />
  </animation>
 </tile>
 <tile id="55" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="55" duration="130" />
   <frame tileid="63" duration="130" />
   <frame tileid="71" duration="130" />
   <frame tileid="127" duration="130" />
   <frame tileid="135" duration="130" />
   <frame tileid="143" duration="130" />
   <frame tileid="199" duration="130" />
   <frame tileid="207" duration="130" />
  </animation>
 </tile>
 <tile id="56" type="hazard" />
 <tile id="57" type="hazard" />
 <tile id="58" type="hazard" />
 <tile id="59" type="hazard" />
 <tile id="60" type="hazard" />
 <tile id="61" type="hazard" />
 <tile id="62" type="hazard" />
 <tile id="63" type="hazard" />
 <tile id="64" type="hazard" />
 <tile id="65" type="hazard" />
 <tile id="66" type="hazard" />
 <tile id="67" type="hazard" />
 <tile id="68" type="hazard" />
 <tile id="69" type="hazard" />
 <tile id="70" type="hazard" />
 <tile id="71" type="hazard" />
 <tile id="72" type="hazard" />
 <tile id="73" type="hazard" />
 <tile id="74" type="hazard" />
 <tile id="75" type="hazard" />
 <tile id="76" type="hazard" />
 <tile id="77" type="hazard" />
 <tile id="78" type="hazard" />
 <tile id="79" type="hazard" />
 <tile id="80" type="hazard" />
 <tile id="81" type="hazard" />
 <tile id="82" type="hazard" />
 <tile id="83" type="hazard" />
 <tile id="84" type="hazard" />
 <tile id="85" type="hazard" />
 <tile id="86" type="hazard" />
 <tile id="87" type="hazard" />
 <tile id="88" type="hazard" />
 <tile id="89" type="hazard" />
 <tile id="90" type="hazard" />
 <tile id="91" type="hazard" />
 <tile id="92" type="hazard" />
 <tile id="93" type="hazard" />
 <tile id="94" type="hazard" />
 <tile id="95" type="hazard" />
 <tile id="96" type="hazard" />
 <tile id="97" type="hazard" />
 <tile id="98" type="hazard" />
 <tile id="99" type="hazard" />
 <tile id="100" type="hazard" />
 <tile id="101" type="hazard" />
 <tile id="102" type="hazard" />
 <tile id="103" type="hazard" />
 <tile id="104" type="hazard" />
 <tile id="105" type="hazard" />
 <tile id="106" type="hazard" />
 <tile id="107" type="hazard" />
 <tile id="108" type="hazard" />
 <tile id="109" type="hazard" />
 <tile id="110" type="hazard" />
 <tile id="111" type="hazard" />
 <tile id="112" type="hazard" />
 <tile id="113" type="hazard" />
 <tile id="114" type="hazard" />
 <tile id="115" type="hazard" />
 <tile id="116" type="hazard" />
 <tile id="117" type="hazard" />
 <tile id="118" type="hazard" />
 <tile id="119" type="hazard" />
 <tile id="120" type="hazard" />
 <tile id="121" type="hazard" />
 <tile id="122" type="hazard" />
 <tile id="123" type="hazard" />
 <tile id="124" type="hazard" />
 <tile id="125" type="hazard" />
 <tile id="126" type="hazard" />
 <tile id="127" type="hazard" />
 <tile id="128" type="hazard" />
 <tile id="129" type="hazard" />
 <tile id="130" type="hazard" />
 <tile id="131" type="hazard" />
 <tile id="132" type="hazard" />
 <tile id="133" type="hazard" />
 <tile id="134" type="hazard" />
 <tile id="135" type="hazard" />
 <tile id="136" type="hazard" />
 <tile id="137" type="hazard" />
 <tile id="138" type="hazard" />
 <tile id="139" type="hazard" />
 <tile id="140" type="hazard" />
 <tile id="141" type="hazard" />
 <tile id="142" type="hazard" />
 <tile id="143" type="hazard" />
 <tile id="144" type="hazard" />
 <tile id="145" type="hazard" />
 <tile id="146" type="hazard" />
 <tile id="147" type="hazard" />
 <tile id="148" type="hazard" />
 <tile id="149" type="hazard" />
 <tile id="150" type="hazard" />
 <tile id="151" type="hazard" />
 <tile id="152" type="hazard" />
 <tile id="153" type="hazard" />
 <tile id="154" type="hazard" />
 <tile id="155" type="hazard" />
 <tile id="156" type="hazard" />
 <tile id="157" type="hazard" />
 <tile id="158" type="hazard" />
 <tile id="159" type="hazard" />
 <tile id="168" type="hazard" />
 <tile id="169" type="hazard" />
 <tile id="170" type="hazard" />
 <tile id="171" type="hazard" />
 <tile id="172" type="hazard" />
 <tile id="173" type="hazard" />
 <tile id="174" type="hazard" />
 <tile id="175" type="hazard" />
 <tile id="176" type="hazard" />
 <tile id="177" type="hazard" />
 <tile id="178" type="hazard" />
 <tile id="179" type="hazard" />
 <tile id="180" type="hazard" />
 <tile id="181" type="hazard" />
 <tile id="182" type="hazard" />
 <tile id="183" type="hazard" />
 <tile id="192" type="hazard" />
 <tile id="193" type="hazard" />
 <tile id="194" type="hazard" />
 <tile id="195" type="hazard" />
 <tile id="196" type="hazard" />
 <tile id="197" type="hazard" />
 <tile id="198" type="hazard" />
 <tile id="199" type="hazard" />
 <tile id="200" type="hazard" />
 <tile id="201" type="hazard" />
 <tile id="202" type="hazard" />
 <tile id="203" type="hazard" />
 <tile id="204" type="hazard" />
 <tile id="205" type="hazard" />
 <tile id="206" type="hazard" />
 <tile id="207" type="hazard" />
</tileset>
