<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="sieve" tilewidth="16" tileheight="16" tilecount="264" columns="24">
 <image source="sieve.png" width="384" height="176" />
 <tile id="77">
  <animation>
   <frame tileid="77" duration="200" />
   <frame tileid="77" duration="200" />
   <frame tileid="78" duration="200" />
   <frame tileid="79" duration="200" />
   <frame tileid="80" duration="200" />
   <frame tileid="80" duration="200" />
   <frame tileid="81" duration="200" />
   <frame tileid="81" duration="200" />
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="200" />
   <frame tileid="85" duration="200" />
   <frame tileid="85" duration="200" />
   <frame tileid="86" duration="200" />
   <frame tileid="86" duration="200" />
   <frame tileid="86" duration="200" />
   <frame tileid="86" duration="200" />
   <frame tileid="86" duration="200" />
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="200" />
   <frame tileid="88" duration="200" />
   <frame tileid="88" duration="200" />
   <frame tileid="89" duration="200" />
   <frame tileid="89" duration="200" />
   <frame tileid="89" duration="200" />
   <frame tileid="89" duration="200" />
   <frame tileid="89" duration="200" />
  </animation>
 </tile>
 <tile id="95">
  <animation>
   <frame tileid="95" duration="200" />
   <frame tileid="96" duration="200" />
   <frame tileid="96" duration="200" />
   <frame tileid="95" duration="200" />
   <frame tileid="95" duration="200" />
   <frame tileid="95" duration="200" />
   <frame tileid="95" duration="200" />
   <frame tileid="95" duration="200" />
  </animation>
 </tile>
 <tile id="110">
  <animation>
   <frame tileid="110" duration="200" />
   <frame tileid="111" duration="200" />
   <frame tileid="112" duration="200" />
   <frame tileid="112" duration="200" />
   <frame tileid="112" duration="200" />
   <frame tileid="113" duration="200" />
   <frame tileid="114" duration="200" />
   <frame tileid="115" duration="200" />
  </animation>
 </tile>
 <tile id="116">
  <animation>
   <frame tileid="116" duration="200" />
   <frame tileid="116" duration="200" />
   <frame tileid="116" duration="200" />
   <frame tileid="116" duration="200" />
   <frame tileid="116" duration="200" />
   <frame tileid="117" duration="200" />
   <frame tileid="118" duration="200" />
   <frame tileid="119" duration="200" />
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="200" />
   <frame tileid="120" duration="200" />
   <frame tileid="120" duration="200" />
   <frame tileid="120" duration="200" />
   <frame tileid="120" duration="200" />
   <frame tileid="120" duration="200" />
   <frame tileid="120" duration="200" />
   <frame tileid="121" duration="200" />
  </animation>
 </tile>
 <tile id="122">
  <animation>
   <frame tileid="122" duration="200" />
   <frame tileid="123" duration="200" />
   <frame tileid="124" duration="200" />
   <frame tileid="125" duration="200" />
   <frame tileid="126" duration="200" />
   <frame tileid="127" duration="200" />
   <frame tileid="128" duration="200" />
   <frame tileid="122" duration="200" />
  </animation>
 </tile>
 <tile id="129">
  <animation>
   <frame tileid="129" duration="200" />
   <frame tileid="130" duration="200" />
   <frame tileid="131" duration="200" />
   <frame tileid="132" duration="200" />
   <frame tileid="133" duration="200" />
   <frame tileid="134" duration="200" />
   <frame tileid="135" duration="200" />
   <frame tileid="136" duration="200" />
  </animation>
 </tile>
 <tile id="137">
  <animation>
   <frame tileid="137" duration="200" />
   <frame tileid="138" duration="200" />
   <frame tileid="139" duration="200" />
   <frame tileid="140" duration="200" />
   <frame tileid="141" duration="200" />
   <frame tileid="142" duration="200" />
   <frame tileid="143" duration="200" />
   <frame tileid="144" duration="200" />
  </animation>
 </tile>
 <tile id="145">
  <animation>
   <frame tileid="145" duration="200" />
   <frame tileid="146" duration="200" />
   <frame tileid="147" duration="200" />
   <frame tileid="148" duration="200" />
   <frame tileid="149" duration="200" />
   <frame tileid="150" duration="200" />
   <frame tileid="151" duration="200" />
   <frame tileid="152" duration="200" />
  </animation>
 </tile>
 <tile id="153">
  <animation>
   <frame tileid="153" duration="200" />
   <frame tileid="154" duration="200" />
   <frame tileid="155" duration="200" />
   <frame tileid="156" duration="200" />
   <frame tileid="157" duration="200" />
   <frame tileid="157" duration="200" />
   <frame tileid="158" duration="200" />
   <frame tileid="159" duration="200" />
  </animation>
 </tile>
 <tile id="160">
  <animation>
   <frame tileid="160" duration="200" />
   <frame tileid="161" duration="200" />
   <frame tileid="162" duration="200" />
   <frame tileid="163" duration="200" />
   <frame tileid="164" duration="200" />
   <frame tileid="165" duration="200" />
   <frame tileid="166" duration="200" />
   <frame tileid="167" duration="200" />
  </animation>
 </tile>
 <tile id="168">
  <animation>
   <frame tileid="168" duration="200" />
   <frame tileid="169" duration="200" />
   <frame tileid="170" duration="200" />
   <frame tileid="171" duration="200" />
   <frame tileid="171" duration="200" />
   <frame tileid="172" duration="200" />
   <frame tileid="173" duration="200" />
   <frame tileid="174" duration="200" />
  </animation>
 </tile>
 <tile id="175">
  <animation>
   <frame tileid="175" duration="200" />
   <frame tileid="176" duration="200" />
   <frame tileid="177" duration="200" />
   <frame tileid="178" duration="200" />
   <frame tileid="179" duration="200" />
   <frame tileid="180" duration="200" />
   <frame tileid="181" duration="200" />
   <frame tileid="182" duration="200" />
  </animation>
 </tile>
 <tile id="183">
  <animation>
   <frame tileid="183" duration="200" />
   <frame tileid="184" duration="200" />
   <frame tileid="185" duration="200" />
   <frame tileid="186" duration="200" />
   <frame tileid="187" duration="200" />
   <frame tileid="188" duration="200" />
   <frame tileid="189" duration="200" />
   <frame tileid="190" duration="200" />
  </animation>
 </tile>
 <tile id="191">
  <animation>
   <frame tileid="191" duration="200" />
   <frame tileid="191" duration="200" />
   <frame tileid="192" duration="200" />
   <frame tileid="193" duration="200" />
   <frame tileid="194" duration="200" />
   <frame tileid="195" duration="200" />
   <frame tileid="196" duration="200" />
   <frame tileid="197" duration="200" />
  </animation>
 </tile>
 <tile id="198">
  <animation>
   <frame tileid="198" duration="200" />
   <frame tileid="198" duration="200" />
   <frame tileid="199" duration="200" />
   <frame tileid="200" duration="200" />
   <frame tileid="201" duration="200" />
   <frame tileid="202" duration="200" />
   <frame tileid="203" duration="200" />
   <frame tileid="204" duration="200" />
  </animation>
 </tile>
 <tile id="205">
  <animation>
   <frame tileid="205" duration="200" />
   <frame tileid="205" duration="200" />
   <frame tileid="206" duration="200" />
   <frame tileid="207" duration="200" />
   <frame tileid="208" duration="200" />
   <frame tileid="209" duration="200" />
   <frame tileid="210" duration="200" />
   <frame tileid="211" duration="200" />
  </animation>
 </tile>
 <tile id="212">
  <animation>
   <frame tileid="212" duration="200" />
   <frame tileid="213" duration="200" />
   <frame tileid="214" duration="200" />
   <frame tileid="215" duration="200" />
   <frame tileid="216" duration="200" />
   <frame tileid="217" duration="200" />
   <frame tileid="218" duration="200" />
   <frame tileid="219" duration="200" />
  </animation>
 </tile>
 <tile id="220">
  <animation>
   <frame tileid="220" duration="200" />
   <frame tileid="221" duration="200" />
   <frame tileid="222" duration="200" />
   <frame tileid="223" duration="200" />
   <frame tileid="224" duration="200" />
   <frame tileid="225" duration="200" />
   <frame tileid="226" duration="200" />
   <frame tileid="227" duration="200" />
  </animation>
 </tile>
 <tile id="228">
  <animation>
   <frame tileid="228" duration="200" />
   <frame tileid="229" duration="200" />
   <frame tileid="230" duration="200" />
   <frame tileid="231" duration="200" />
   <frame tileid="232" duration="200" />
   <frame tileid="233" duration="200" />
   <frame tileid="234" duration="200" />
   <frame tileid="234" duration="200" />
  </animation>
 </tile>
 <tile id="235">
  <animation>
   <frame tileid="235" duration="200" />
   <frame tileid="236" duration="200" />
   <frame tileid="236" duration="200" />
   <frame tileid="236" duration="200" />
   <frame tileid="236" duration="200" />
   <frame tileid="236" duration="200" />
   <frame tileid="236" duration="200" />
   <frame tileid="237" duration="200" />
  </animation>
 </tile>
 <tile id="238">
  <animation>
   <frame tileid="238" duration="200" />
   <frame tileid="239" duration="200" />
   <frame tileid="240" duration="200" />
   <frame tileid="241" duration="200" />
   <frame tileid="241" duration="200" />
   <frame tileid="241" duration="200" />
   <frame tileid="241" duration="200" />
   <frame tileid="241" duration="200" />
  </animation>
 </tile>
 <tile id="242">
  <animation>
   <frame tileid="242" duration="200" />
   <frame tileid="243" duration="200" />
   <frame tileid="244" duration="200" />
   <frame tileid="244" duration="200" />
   <frame tileid="245" duration="200" />
   <frame tileid="246" duration="200" />
   <frame tileid="247" duration="200" />
   <frame tileid="248" duration="200" />
  </animation>
 </tile>
 <tile id="249">
  <animation>
   <frame tileid="249" duration="200" />
   <frame tileid="250" duration="200" />
   <frame tileid="250" duration="200" />
   <frame tileid="251" duration="200" />
   <frame tileid="252" duration="200" />
   <frame tileid="253" duration="200" />
   <frame tileid="254" duration="200" />
   <frame tileid="255" duration="200" />
  </animation>
 </tile>
 <tile id="256">
  <animation>
   <frame tileid="256" duration="200" />
   <frame tileid="256" duration="200" />
   <frame tileid="256" duration="200" />
   <frame tileid="256" duration="200" />
   <frame tileid="256" duration="200" />
   <frame tileid="257" duration="200" />
   <frame tileid="258" duration="200" />
   <frame tileid="256" duration="200" />
  </animation>
 </tile>
</tileset>
