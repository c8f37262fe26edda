<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="well" tilewidth="16" tileheight="16" tilecount="264" columns="24">
 <image source="well.png" width="384" height="176" />
 <tile id="38">
  <animation>
   <frame tileid="38" duration="300" />
   <frame tileid="38" duration="300" />
   <frame tileid="38" duration="300" />
   <frame tileid="38" duration="300" />
   <frame tileid="38" duration="300" />
   <frame tileid="39" duration="300" />
   <frame tileid="39" duration="300" />
   <frame tileid="39" duration="300" />
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="300" />
   <frame tileid="41" duration="300" />
   <frame tileid="41" duration="300" />
   <frame tileid="41" duration="300" />
   <frame tileid="40" duration="300" />
   <frame tileid="42" duration="300" />
   <frame tileid="42" duration="300" />
   <frame tileid="42" duration="300" />
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="300" />
   <frame tileid="52" duration="300" />
   <frame tileid="52" duration="300" />
   <frame tileid="52" duration="300" />
   <frame tileid="51" duration="300" />
   <frame tileid="53" duration="300" />
   <frame tileid="53" duration="300" />
   <frame tileid="53" duration="300" />
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="300" />
   <frame tileid="55" duration="300" />
   <frame tileid="55" duration="300" />
   <frame tileid="55" duration="300" />
   <frame tileid="54" duration="300" />
   <frame tileid="56" duration="300" />
   <frame tileid="56" duration="300" />
   <frame tileid="56" duration="300" />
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
 <tile id="88">
  <animation>
   <frame tileid="88" duration="300" />
   <frame tileid="89" duration="300" />
   <frame tileid="89" duration="300" />
   <frame tileid="89" duration="300" />
   <frame tileid="89" duration="300" />
   <frame tileid="89" duration="300" />
   <frame tileid="89" duration="300" />
   <frame tileid="89" duration="300" />
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="300" />
   <frame tileid="93" duration="300" />
   <frame tileid="94" duration="300" />
   <frame tileid="95" duration="300" />
   <frame tileid="95" duration="300" />
   <frame tileid="96" duration="300" />
   <frame tileid="96" duration="300" />
   <frame tileid="96" duration="300" />
  </animation>
 </tile>
 <tile id="97">
  <animation>
   <frame tileid="97" duration="300" />
   <frame tileid="97" duration="300" />
   <frame tileid="97" duration="300" />
   <frame tileid="98" duration="300" />
   <frame tileid="98" duration="300" />
   <frame tileid="99" duration="300" />
   <frame tileid="97" duration="300" />
   <frame tileid="97" duration="300" />
  </animation>
 </tile>
 <tile id="101">
  <animation>
   <frame tileid="101" duration="300" />
   <frame tileid="102" duration="300" />
   <frame tileid="103" duration="300" />
   <frame tileid="104" duration="300" />
   <frame tileid="105" duration="300" />
   <frame tileid="106" duration="300" />
   <frame tileid="107" duration="300" />
   <frame tileid="108" duration="300" />
  </animation>
 </tile>
 <tile id="110">
  <animation>
   <frame tileid="110" duration="300" />
   <frame tileid="111" duration="300" />
   <frame tileid="111" duration="300" />
   <frame tileid="111" duration="300" />
   <frame tileid="111" duration="300" />
   <frame tileid="111" duration="300" />
   <frame tileid="112" duration="300" />
   <frame tileid="112" duration="300" />
  </animation>
 </tile>
 <tile id="117">
  <animation>
   <frame tileid="117" duration="300" />
   <frame tileid="118" duration="300" />
   <frame tileid="119" duration="300" />
   <frame tileid="120" duration="300" />
   <frame tileid="121" duration="300" />
   <frame tileid="122" duration="300" />
   <frame tileid="123" duration="300" />
   <frame tileid="124" duration="300" />
  </animation>
 </tile>
 <tile id="133">
  <animation>
   <frame tileid="133" duration="300" />
   <frame tileid="134" duration="300" />
   <frame tileid="134" duration="300" />
   <frame tileid="134" duration="300" />
   <frame tileid="134" duration="300" />
   <frame tileid="134" duration="300" />
   <frame tileid="135" duration="300" />
   <frame tileid="135" duration="300" />
  </animation>
 </tile>
 <tile id="137">
  <animation>
   <frame tileid="137" duration="300" />
   <frame tileid="138" duration="300" />
   <frame tileid="139" duration="300" />
   <frame tileid="140" duration="300" />
   <frame tileid="141" duration="300" />
   <frame tileid="141" duration="300" />
   <frame tileid="141" duration="300" />
   <frame tileid="141" duration="300" />
  </animation>
 </tile>
 <tile id="144">
  <animation>
   <frame tileid="144" duration="300" />
   <frame tileid="145" duration="300" />
   <frame tileid="146" duration="300" />
   <frame tileid="147" duration="300" />
   <frame tileid="148" duration="300" />
   <frame tileid="149" duration="300" />
   <frame tileid="150" duration="300" />
   <frame tileid="151" duration="300" />
  </animation>
 </tile>
 <tile id="152">
  <animation>
   <frame tileid="152" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="154" duration="300" />
   <frame tileid="155" duration="300" />
   <frame tileid="156" duration="300" />
   <frame tileid="157" duration="300" />
   <frame tileid="158" duration="300" />
   <frame tileid="159" duration="300" />
  </animation>
 </tile>
 <tile id="161">
  <animation>
   <frame tileid="161" duration="300" />
   <frame tileid="162" duration="300" />
   <frame tileid="162" duration="300" />
   <frame tileid="163" duration="300" />
   <frame tileid="163" duration="300" />
   <frame tileid="163" duration="300" />
   <frame tileid="163" duration="300" />
   <frame tileid="163" duration="300" />
  </animation>
 </tile>
 <tile id="164">
  <animation>
   <frame tileid="164" duration="300" />
   <frame tileid="165" duration="300" />
   <frame tileid="165" duration="300" />
   <frame tileid="166" duration="300" />
   <frame tileid="166" duration="300" />
   <frame tileid="166" duration="300" />
   <frame tileid="166" duration="300" />
   <frame tileid="166" duration="300" />
  </animation>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="300" />
   <frame tileid="168" duration="300" />
   <frame tileid="169" duration="300" />
   <frame tileid="170" duration="300" />
   <frame tileid="171" duration="300" />
   <frame tileid="172" duration="300" />
   <frame tileid="173" duration="300" />
   <frame tileid="168" duration="300" />
  </animation>
 </tile>
 <tile id="176">
  <animation>
   <frame tileid="176" duration="300" />
   <frame tileid="176" duration="300" />
   <frame tileid="176" duration="300" />
   <frame tileid="176" duration="300" />
   <frame tileid="176" duration="300" />
   <frame tileid="176" duration="300" />
   <frame tileid="177" duration="300" />
   <frame tileid="176" duration="300" />
  </animation>
 </tile>
 <tile id="178">
  <animation>
   <frame tileid="178" duration="300" />
   <frame tileid="179" duration="300" />
   <frame tileid="180" duration="300" />
   <frame tileid="181" duration="300" />
   <frame tileid="182" duration="300" />
   <frame tileid="183" duration="300" />
   <frame tileid="184" duration="300" />
   <frame tileid="185" duration="300" />
  </animation>
 </tile>
 <tile id="187">
  <animation>
   <frame tileid="187" duration="300" />
   <frame tileid="188" duration="300" />
   <frame tileid="189" duration="300" />
   <frame tileid="190" duration="300" />
   <frame tileid="190" duration="300" />
   <frame tileid="187" duration="300" />
   <frame tileid="187" duration="300" />
   <frame tileid="187" duration="300" />
  </animation>
 </tile>
 <tile id="191">
  <animation>
   <frame tileid="191" duration="300" />
   <frame tileid="192" duration="300" />
   <frame tileid="193" duration="300" />
   <frame tileid="194" duration="300" />
   <frame tileid="195" duration="300" />
   <frame tileid="196" duration="300" />
   <frame tileid="197" duration="300" />
   <frame tileid="198" duration="300" />
  </animation>
 </tile>
 <tile id="199">
  <animation>
   <frame tileid="199" duration="300" />
   <frame tileid="200" duration="300" />
   <frame tileid="200" duration="300" />
   <frame tileid="200" duration="300" />
   <frame tileid="200" duration="300" />
   <frame tileid="200" duration="300" />
   <frame tileid="200" duration="300" />
   <frame tileid="200" duration="300" />
  </animation>
 </tile>
 <tile id="206">
  <animation>
   <frame tileid="206" duration="300" />
   <frame tileid="206" duration="300" />
   <frame tileid="207" duration="300" />
   <frame tileid="207" duration="300" />
   <frame tileid="207" duration="300" />
   <frame tileid="206" duration="300" />
   <frame tileid="206" duration="300" />
   <frame tileid="206" duration="300" />
  </animation>
 </tile>
 <tile id="208">
  <animation>
   <frame tileid="208" duration="300" />
   <frame tileid="209" duration="300" />
   <frame tileid="210" duration="300" />
   <frame tileid="211" duration="300" />
   <frame tileid="212" duration="300" />
   <frame tileid="213" duration="300" />
   <frame tileid="214" duration="300" />
   <frame tileid="215" duration="300" />
  </animation>
 </tile>
 <tile id="216">
  <animation>
   <frame tileid="216" duration="300" />
   <frame tileid="217" duration="300" />
   <frame tileid="218" duration="300" />
   <frame tileid="219" duration="300" />
   <frame tileid="220" duration="300" />
   <frame tileid="221" duration="300" />
   <frame tileid="222" duration="300" />
   <frame tileid="223" duration="300" />
  </animation>
 </tile>
 <tile id="230">
  <animation>
   <frame tileid="230" duration="300" />
   <frame tileid="230" duration="300" />
   <frame tileid="230" duration="300" />
   <frame tileid="230" duration="300" />
   <frame tileid="231" duration="300" />
   <frame tileid="231" duration="300" />
   <frame tileid="232" duration="300" />
   <frame tileid="230" duration="300" />
  </animation>
 </tile>
 <tile id="233">
  <animation>
   <frame tileid="233" duration="300" />
   <frame tileid="234" duration="300" />
   <frame tileid="234" duration="300" />
   <frame tileid="235" duration="300" />
   <frame tileid="236" duration="300" />
   <frame tileid="236" duration="300" />
   <frame tileid="237" duration="300" />
   <frame tileid="233" duration="300" />
  </animation>
 </tile>
 <tile id="238">
  <animation>
   <frame tileid="238" duration="300" />
   <frame tileid="238" duration="300" />
   <frame tileid="239" duration="300" />
   <frame tileid="240" duration="300" />
   <frame tileid="240" duration="300" />
   <frame tileid="240" duration="300" />
   <frame tileid="240" duration="300" />
   <frame tileid="240" duration="300" />
  </animation>
 </tile>
</tileset>
