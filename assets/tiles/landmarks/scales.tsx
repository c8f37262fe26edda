<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="scales" tilewidth="16" tileheight="16" tilecount="240" columns="24">
 <image source="scales.png" width="384" height="160" />
 <tile id="1">
  <animation>
   <frame tileid="1" duration="400" />
   <frame tileid="2" duration="400" />
   <frame tileid="3" duration="400" />
   <frame tileid="2" duration="400" />
   <frame tileid="1" duration="400" />
   <frame tileid="4" duration="400" />
   <frame tileid="5" duration="400" />
   <frame tileid="4" duration="400" />
  </animation>
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="400" />
   <frame tileid="8" duration="400" />
   <frame tileid="9" duration="400" />
   <frame tileid="8" duration="400" />
   <frame tileid="7" duration="400" />
   <frame tileid="10" duration="400" />
   <frame tileid="11" duration="400" />
   <frame tileid="10" duration="400" />
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="400" />
   <frame tileid="13" duration="400" />
   <frame tileid="14" duration="400" />
   <frame tileid="13" duration="400" />
   <frame tileid="12" duration="400" />
   <frame tileid="15" duration="400" />
   <frame tileid="16" duration="400" />
   <frame tileid="15" duration="400" />
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="400" />
   <frame tileid="18" duration="400" />
   <frame tileid="19" duration="400" />
   <frame tileid="18" duration="400" />
   <frame tileid="17" duration="400" />
   <frame tileid="20" duration="400" />
   <frame tileid="21" duration="400" />
   <frame tileid="20" duration="400" />
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="400" />
   <frame tileid="23" duration="400" />
   <frame tileid="24" duration="400" />
   <frame tileid="23" duration="400" />
   <frame tileid="22" duration="400" />
   <frame tileid="25" duration="400" />
   <frame tileid="26" duration="400" />
   <frame tileid="25" duration="400" />
  </animation>
 </tile>
 <tile id="27">
  <animation>
   <frame tileid="27" duration="400" />
   <frame tileid="28" duration="400" />
   <frame tileid="29" duration="400" />
   <frame tileid="28" duration="400" />
   <frame tileid="27" duration="400" />
   <frame tileid="30" duration="400" />
   <frame tileid="31" duration="400" />
   <frame tileid="30" duration="400" />
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="400" />
   <frame tileid="33" duration="400" />
   <frame tileid="34" duration="400" />
   <frame tileid="33" duration="400" />
   <frame tileid="32" duration="400" />
   <frame tileid="35" duration="400" />
   <frame tileid="36" duration="400" />
   <frame tileid="35" duration="400" />
  </animation>
 </tile>
 <tile id="37">
  <animation>
   <frame tileid="37" duration="400" />
   <frame tileid="38" duration="400" />
   <frame tileid="39" duration="400" />
   <frame tileid="38" duration="400" />
   <frame tileid="37" duration="400" />
   <frame tileid="40" duration="400" />
   <frame tileid="41" duration="400" />
   <frame tileid="40" duration="400" />
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="400" />
   <frame tileid="43" duration="400" />
   <frame tileid="44" duration="400" />
   <frame tileid="43" duration="400" />
   <frame tileid="42" duration="400" />
   <frame tileid="45" duration="400" />
   <frame tileid="46" duration="400" />
   <frame tileid="45" duration="400" />
  </animation>
 </tile>
 <tile id="47">
  <animation>
   <frame tileid="47" duration="400" />
   <frame tileid="48" duration="400" />
   <frame tileid="49" duration="400" />
   <frame tileid="48" duration="400" />
   <frame tileid="47" duration="400" />
   <frame tileid="50" duration="400" />
   <frame tileid="51" duration="400" />
   <frame tileid="50" duration="400" />
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="400" />
   <frame tileid="53" duration="400" />
   <frame tileid="54" duration="400" />
   <frame tileid="53" duration="400" />
   <frame tileid="52" duration="400" />
   <frame tileid="55" duration="400" />
   <frame tileid="56" duration="400" />
   <frame tileid="55" duration="400" />
  </animation>
 </tile>
 <tile id="57">
  <animation>
   <frame tileid="57" duration="400" />
   <frame tileid="58" duration="400" />
   <frame tileid="59" duration="400" />
   <frame tileid="58" duration="400" />
   <frame tileid="57" duration="400" />
   <frame tileid="60" duration="400" />
   <frame tileid="61" duration="400" />
   <frame tileid="60" duration="400" />
  </animation>
 </tile>
 <tile id="63">
  <animation>
   <frame tileid="63" duration="400" />
   <frame tileid="64" duration="400" />
   <frame tileid="64" duration="400" />
   <frame tileid="64" duration="400" />
   <frame tileid="63" duration="400" />
   <frame tileid="65" duration="400" />
   <frame tileid="66" duration="400" />
   <frame tileid="65" duration="400" />
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="400" />
   <frame tileid="68" duration="400" />
   <frame tileid="69" duration="400" />
   <frame tileid="68" duration="400" />
   <frame tileid="67" duration="400" />
   <frame tileid="70" duration="400" />
   <frame tileid="71" duration="400" />
   <frame tileid="70" duration="400" />
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="400" />
   <frame tileid="73" duration="400" />
   <frame tileid="74" duration="400" />
   <frame tileid="73" duration="400" />
   <frame tileid="72" duration="400" />
   <frame tileid="75" duration="400" />
   <frame tileid="76" duration="400" />
   <frame tileid="75" duration="400" />
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="400" />
   <frame tileid="78" duration="400" />
   <frame tileid="79" duration="400" />
   <frame tileid="78" duration="400" />
   <frame tileid="77" duration="400" />
   <frame tileid="80" duration="400" />
   <frame tileid="81" duration="400" />
   <frame tileid="80" duration="400" />
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="400" />
   <frame tileid="83" duration="400" />
   <frame tileid="84" duration="400" />
   <frame tileid="83" duration="400" />
   <frame tileid="82" duration="400" />
   <frame tileid="85" duration="400" />
   <frame tileid="86" duration="400" />
   <frame tileid="85" duration="400" />
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="400" />
   <frame tileid="89" duration="400" />
   <frame tileid="90" duration="400" />
   <frame tileid="89" duration="400" />
   <frame tileid="88" duration="400" />
   <frame tileid="91" duration="400" />
   <frame tileid="92" duration="400" />
   <frame tileid="91" duration="400" />
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="400" />
   <frame tileid="94" duration="400" />
   <frame tileid="95" duration="400" />
   <frame tileid="94" duration="400" />
   <frame tileid="93" duration="400" />
   <frame tileid="96" duration="400" />
   <frame tileid="97" duration="400" />
   <frame tileid="96" duration="400" />
  </animation>
 </tile>
 <tile id="98">
  <animation>
   <frame tileid="98" duration="400" />
   <frame tileid="99" duration="400" />
   <frame tileid="100" duration="400" />
   <frame tileid="99" duration="400" />
   <frame tileid="98" duration="400" />
   <frame tileid="101" duration="400" />
   <frame tileid="102" duration="400" />
   <frame tileid="101" duration="400" />
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="400" />
   <frame tileid="104" duration="400" />
   <frame tileid="105" duration="400" />
   <frame tileid="104" duration="400" />
   <frame tileid="103" duration="400" />
   <frame tileid="106" duration="400" />
   <frame tileid="107" duration="400" />
   <frame tileid="106" duration="400" />
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="400" />
   <frame tileid="109" duration="400" />
   <frame tileid="110" duration="400" />
   <frame tileid="109" duration="400" />
   <frame tileid="108" duration="400" />
   <frame tileid="111" duration="400" />
   <frame tileid="112" duration="400" />
   <frame tileid="111" duration="400" />
  </animation>
 </tile>
 <tile id="113">
  <animation>
   <frame tileid="113" duration="400" />
   <frame tileid="114" duration="400" />
   <frame tileid="115" duration="400" />
   <frame tileid="114" duration="400" />
   <frame tileid="113" duration="400" />
   <frame tileid="116" duration="400" />
   <frame tileid="117" duration="400" />
   <frame tileid="116" duration="400" />
  </animation>
 </tile>
 <tile id="118">
  <animation>
   <frame tileid="118" duration="400" />
   <frame tileid="119" duration="400" />
   <frame tileid="120" duration="400" />
   <frame tileid="119" duration="400" />
   <frame tileid="118" duration="400" />
   <frame tileid="121" duration="400" />
   <frame tileid="122" duration="400" />
   <frame tileid="121" duration="400" />
  </animation>
 </tile>
 <tile id="124">
  <animation>
   <frame tileid="124" duration="400" />
   <frame tileid="125" duration="400" />
   <frame tileid="126" duration="400" />
   <frame tileid="125" duration="400" />
   <frame tileid="124" duration="400" />
   <frame tileid="127" duration="400" />
   <frame tileid="128" duration="400" />
   <frame tileid="127" duration="400" />
  </animation>
 </tile>
 <tile id="129">
  <animation>
   <frame tileid="129" duration="400" />
   <frame tileid="130" duration="400" />
   <frame tileid="131" duration="400" />
   <frame tileid="130" duration="400" />
   <frame tileid="129" duration="400" />
   <frame tileid="132" duration="400" />
   <frame tileid="133" duration="400" />
   <frame tileid="132" duration="400" />
  </animation>
 </tile>
 <tile id="134">
  <animation>
   <frame tileid="134" duration="400" />
   <frame tileid="135" duration="400" />
   <frame tileid="136" duration="400" />
   <frame tileid="135" duration="400" />
   <frame tileid="134" duration="400" />
   <frame tileid="137" duration="400" />
   <frame tileid="138" duration="400" />
   <frame tileid="137" duration="400" />
  </animation>
 </tile>
 <tile id="139">
  <animation>
   <frame tileid="139" duration="400" />
   <frame tileid="140" duration="400" />
   <frame tileid="141" duration="400" />
   <frame tileid="140" duration="400" />
   <frame tileid="139" duration="400" />
   <frame tileid="142" duration="400" />
   <frame tileid="143" duration="400" />
   <frame tileid="142" duration="400" />
  </animation>
 </tile>
 <tile id="144">
  <animation>
   <frame tileid="144" duration="400" />
   <frame tileid="145" duration="400" />
   <frame tileid="146" duration="400" />
   <frame tileid="145" duration="400" />
   <frame tileid="144" duration="400" />
   <frame tileid="147" duration="400" />
   <frame tileid="148" duration="400" />
   <frame tileid="147" duration="400" />
  </animation>
 </tile>
 <tile id="149">
  <animation>
   <frame tileid="149" duration="400" />
   <frame tileid="150" duration="400" />
   <frame tileid="151" duration="400" />
   <frame tileid="150" duration="400" />
   <frame tileid="149" duration="400" />
   <frame tileid="152" duration="400" />
   <frame tileid="153" duration="400" />
   <frame tileid="152" duration="400" />
  </animation>
 </tile>
 <tile id="154">
  <animation>
   <frame tileid="154" duration="400" />
   <frame tileid="155" duration="400" />
   <frame tileid="156" duration="400" />
   <frame tileid="155" duration="400" />
   <frame tileid="154" duration="400" />
   <frame tileid="157" duration="400" />
   <frame tileid="158" duration="400" />
   <frame tileid="157" duration="400" />
  </animation>
 </tile>
 <tile id="159">
  <animation>
   <frame tileid="159" duration="400" />
   <frame tileid="160" duration="400" />
   <frame tileid="161" duration="400" />
   <frame tileid="160" duration="400" />
   <frame tileid="159" duration="400" />
   <frame tileid="162" duration="400" />
   <frame tileid="163" duration="400" />
   <frame tileid="162" duration="400" />
  </animation>
 </tile>
 <tile id="165">
  <animation>
   <frame tileid="165" duration="400" />
   <frame tileid="166" duration="400" />
   <frame tileid="167" duration="400" />
   <frame tileid="166" duration="400" />
   <frame tileid="165" duration="400" />
   <frame tileid="168" duration="400" />
   <frame tileid="169" duration="400" />
   <frame tileid="168" duration="400" />
  </animation>
 </tile>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="400" />
   <frame tileid="171" duration="400" />
   <frame tileid="172" duration="400" />
   <frame tileid="171" duration="400" />
   <frame tileid="170" duration="400" />
   <frame tileid="173" duration="400" />
   <frame tileid="174" duration="400" />
   <frame tileid="173" duration="400" />
  </animation>
 </tile>
 <tile id="175">
  <animation>
   <frame tileid="175" duration="400" />
   <frame tileid="176" duration="400" />
   <frame tileid="177" duration="400" />
   <frame tileid="176" duration="400" />
   <frame tileid="175" duration="400" />
   <frame tileid="178" duration="400" />
   <frame tileid="179" duration="400" />
   <frame tileid="178" duration="400" />
  </animation>
 </tile>
 <tile id="180">
  <animation>
   <frame tileid="180" duration="400" />
   <frame tileid="181" duration="400" />
   <frame tileid="182" duration="400" />
   <frame tileid="181" duration="400" />
   <frame tileid="180" duration="400" />
   <frame tileid="183" duration="400" />
   <frame tileid="184" duration="400" />
   <frame tileid="183" duration="400" />
  </animation>
 </tile>
 <tile id="185">
  <animation>
   <frame tileid="185" duration="400" />
   <frame tileid="186" duration="400" />
   <frame tileid="187" duration="400" />
   <frame tileid="186" duration="400" />
   <frame tileid="185" duration="400" />
   <frame tileid="188" duration="400" />
   <frame tileid="189" duration="400" />
   <frame tileid="188" duration="400" />
  </animation>
 </tile>
 <tile id="190">
  <animation>
   <frame tileid="190" duration="400" />
   <frame tileid="191" duration="400" />
   <frame tileid="192" duration="400" />
   <frame tileid="191" duration="400" />
   <frame tileid="190" duration="400" />
   <frame tileid="193" duration="400" />
   <frame tileid="194" duration="400" />
   <frame tileid="193" duration="400" />
  </animation>
 </tile>
 <tile id="195">
  <animation>
   <frame tileid="195" duration="400" />
   <frame tileid="196" duration="400" />
   <frame tileid="197" duration="400" />
   <frame tileid="196" duration="400" />
   <frame tileid="195" duration="400" />
   <frame tileid="198" duration="400" />
   <frame tileid="199" duration="400" />
   <frame tileid="198" duration="400" />
  </animation>
 </tile>
 <tile id="215">
  <animation>
   <frame tileid="215" duration="400" />
   <frame tileid="216" duration="400" />
   <frame tileid="217" duration="400" />
   <frame tileid="216" duration="400" />
   <frame tileid="215" duration="400" />
   <frame tileid="215" duration="400" />
   <frame tileid="215" duration="400" />
   <frame tileid="215" duration="400" />
  </animation>
 </tile>
 <tile id="218">
  <animation>
   <frame tileid="218" duration="400" />
   <frame tileid="219" duration="400" />
   <frame tileid="218" duration="400" />
   <frame tileid="219" duration="400" />
   <frame tileid="218" duration="400" />
   <frame tileid="220" duration="400" />
   <frame tileid="221" duration="400" />
   <frame tileid="220" duration="400" />
  </animation>
 </tile>
</tileset>
