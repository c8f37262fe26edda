<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="lava" tilewidth="16" tileheight="16" tilecount="144" columns="24">
 <image source="lava.png" width="384" height="96" />
 <tile id="0" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="130" />
   <frame tileid="4" duration="130" />
   <frame tileid="8" duration="130" />
   <frame tileid="12" duration="130" />
   <frame tileid="16" duration="130" />
   <frame tileid="20" duration="130" />
   <frame tileid="72" duration="130" />
   <frame tileid="76" duration="130" />
  </animation>
 </tile>
 <tile id="1" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="1" duration="130" />
   <frame tileid="5" duration="130" />
   <frame tileid="9" duration="130" />
   <frame tileid="13" duration="130" />
   <frame tileid="17" duration="130" />
   <frame tileid="21" duration="130" />
   <frame tileid="73" duration="130" />
   <frame tileid="77" duration="130" />
  </animation>
 </tile>
 <tile id="2" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="2" duration="130" />
   <frame tileid="6" duration="130" />
   <frame tileid="10" duration="130" />
   <frame tileid="14" duration="130" />
   <frame tileid="18" duration="130" />
   <frame tileid="22" duration="130" />
   <frame tileid="74" duration="130" />
   <frame tileid="78" duration="130" />
  </animation>
 </tile>
 <tile id="3" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="3" duration="130" />
   <frame tileid="7" duration="130" />
   <frame tileid="11" duration="130" />
   <frame tileid="15" duration="130" />
   <frame tileid="19" duration="130" />
   <frame tileid="23" duration="130" />
   <frame tileid="75" duration="130" />
   <frame tileid="79" duration="130" />
  </animation>
 </tile>
 <tile id="4" type="hazard" />
 <tile id="5" type="hazard" />
 <tile id="6" type="hazard" />
 <tile id="7" type="hazard" />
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
   <frame tileid="28" duration="130" />
   <frame tileid="32" duration="130" />
   <frame tileid="36" duration="130" />
   <frame tileid="40" duration="130" />
   <frame tileid="44" duration="130" />
   <frame tileid="96" duration="130" />
   <frame tileid="100" duration="130" />
  </animation>
 </tile>
 <tile id="25" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="25" duration="130" />
   <frame tileid="29" duration="130" />
   <frame tileid="33" duration="130" />
   <frame tileid="37" duration="130" />
   <frame tileid="41" duration="130" />
   <frame tileid="45" duration="130" />
   <frame tileid="97" duration="130" />
   <frame tileid="101" duration="130" />
  </animation>
 </tile>
 <tile id="26" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="26" duration="130" />
   <frame tileid="30" duration="130" />
   <frame tileid="34" duration="130" />
   <frame tileid="38" duration="130" />
   <frame tileid="42" duration="130" />
   <frame tileid="46" duration="130" />
   <frame tileid="98" duration="130" />
   <frame tileid="102" duration="130" />
  </animation>
 </tile>
 <tile id="27" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="27" duration="130" />
   <frame tileid="31" duration="130" />
   <frame tileid="35" duration="130" />
   <frame tileid="39" duration="130" />
   <frame tileid="43" duration="130" />
   <frame tileid="47" duration="130" />
   <frame tileid="99" duration="130" />
   <frame tileid="103" duration="130" />
  </animation>
 </tile>
 <tile id="28" type="hazard" />
 <tile id="29" type="hazard" />
 <tile id="30" type="hazard" />
 <tile id="31" type="hazard" />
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
   <frame tileid="52" duration="130" />
   <frame tileid="56" duration="130" />
   <frame tileid="60" duration="130" />
   <frame tileid="64" duration="130" />
   <frame tileid="68" duration="130" />
   <frame tileid="120" duration="130" />
   <frame tileid="124" duration="130" />
  </animation>
 </tile>
 <tile id="49" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="49" duration="130" />
   <frame tileid="53" duration="130" />
   <frame tileid="57" duration="130" />
   <frame tileid="61" duration="130" />
   <frame tileid="65" duration="130" />
   <frame tileid="69" duration="130" />
   <frame tileid="121" duration="130" />
   <frame tileid="125" duration="130" />
  </animation>
 </tile>
 <tile id="50" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="50" duration="130" />
   <frame tileid="54" duration="130" />
   <frame tileid="58" duration="130" />
   <frame tileid="62" duration="130" />
   <frame tileid="66" duration="130" />
   <frame tileid="70" duration="130" />
   <frame tileid="122" duration="130" />
   <frame tileid="126" duration="130" />
  </animation>
 </tile>
 <tile id="51" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="51" duration="130" />
   <frame tileid="55" duration="130" />
   <frame tileid="59" duration="130" />
   <frame tileid="63" duration="130" />
   <frame tileid="67" duration="130" />
   <frame tileid="71" duration="130" />
   <frame tileid="123" duration="130" />
   <frame tileid="127" duration="130" />
  </animation>
 </tile>
 <tile id="52" type="hazard" />
 <tile id="53" type="hazard" />
 <tile id="54" type="hazard" />
 <tile id="55" type="hazard" />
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
 <tile id="96" type="hazard" />
 <tile id="97" type="hazard" />
 <tile id="98" type="hazard" />
 <tile id="99" type="hazard" />
 <tile id="100" type="hazard" />
 <tile id="101" type="hazard" />
 <tile id="102" type="hazard" />
 <tile id="103" type="hazard" />
 <tile id="120" type="hazard" />
 <tile id="121" type="hazard" />
 <tile id="122" type="hazard" />
 <tile id="123" type="hazard" />
 <tile id="124" type="hazard" />
 <tile id="125" type="hazard" />
 <tile id="126" type="hazard" />
 <tile id="127" type="hazard" />
</tileset>
