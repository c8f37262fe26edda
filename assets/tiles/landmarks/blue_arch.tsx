<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="blue_arch" tilewidth="16" tileheight="16" tilecount="216" columns="24">
 <image source="blue_arch.png" width="384" height="144" />
 <tile id="100">
  <animation>
   <frame tileid="100" duration="220" />
   <frame tileid="100" duration="220" />
   <frame tileid="100" duration="220" />
   <frame tileid="100" duration="220" />
   <frame tileid="100" duration="220" />
   <frame tileid="101" duration="220" />
   <frame tileid="102" duration="220" />
   <frame tileid="102" duration="220" />
   <frame tileid="103" duration="220" />
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="104" duration="220" />
   <frame tileid="104" duration="220" />
   <frame tileid="104" duration="220" />
   <frame tileid="104" duration="220" />
   <frame tileid="104" duration="220" />
   <frame tileid="105" duration="220" />
   <frame tileid="106" duration="220" />
   <frame tileid="106" duration="220" />
   <frame tileid="107" duration="220" />
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="220" />
   <frame tileid="108" duration="220" />
   <frame tileid="108" duration="220" />
   <frame tileid="109" duration="220" />
   <frame tileid="110" duration="220" />
   <frame tileid="110" duration="220" />
   <frame tileid="111" duration="220" />
   <frame tileid="108" duration="220" />
   <frame tileid="108" duration="220" />
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="112" duration="220" />
   <frame tileid="112" duration="220" />
   <frame tileid="112" duration="220" />
   <frame tileid="112" duration="220" />
   <frame tileid="113" duration="220" />
   <frame tileid="114" duration="220" />
   <frame tileid="114" duration="220" />
   <frame tileid="115" duration="220" />
   <frame tileid="112" duration="220" />
  </animation>
 </tile>
 <tile id="116">
  <animation>
   <frame tileid="116" duration="220" />
   <frame tileid="116" duration="220" />
   <frame tileid="116" duration="220" />
   <frame tileid="116" duration="220" />
   <frame tileid="116" duration="220" />
   <frame tileid="117" duration="220" />
   <frame tileid="118" duration="220" />
   <frame tileid="118" duration="220" />
   <frame tileid="119" duration="220" />
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="220" />
   <frame tileid="120" duration="220" />
   <frame tileid="120" duration="220" />
   <frame tileid="120" duration="220" />
   <frame tileid="120" duration="220" />
   <frame tileid="121" duration="220" />
   <frame tileid="122" duration="220" />
   <frame tileid="122" duration="220" />
   <frame tileid="123" duration="220" />
  </animation>
 </tile>
 <tile id="124">
  <animation>
   <frame tileid="124" duration="220" />
   <frame tileid="125" duration="220" />
   <frame tileid="125" duration="220" />
   <frame tileid="125" duration="220" />
   <frame tileid="125" duration="220" />
   <frame tileid="125" duration="220" />
   <frame tileid="126" duration="220" />
   <frame tileid="127" duration="220" />
   <frame tileid="127" duration="220" />
  </animation>
 </tile>
 <tile id="128">
  <animation>
   <frame tileid="128" duration="220" />
   <frame tileid="129" duration="220" />
   <frame tileid="130" duration="220" />
   <frame tileid="130" duration="220" />
   <frame tileid="130" duration="220" />
   <frame tileid="130" duration="220" />
   <frame tileid="130" duration="220" />
   <frame tileid="131" duration="220" />
   <frame tileid="128" duration="220" />
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="132" duration="220" />
   <frame tileid="132" duration="220" />
   <frame tileid="133" duration="220" />
   <frame tileid="134" duration="220" />
   <frame tileid="135" duration="220" />
   <frame tileid="136" duration="220" />
   <frame tileid="137" duration="220" />
   <frame tileid="132" duration="220" />
   <frame tileid="132" duration="220" />
  </animation>
 </tile>
 <tile id="142">
  <animation>
   <frame tileid="142" duration="220" />
   <frame tileid="143" duration="220" />
   <frame tileid="144" duration="220" />
   <frame tileid="145" duration="220" />
   <frame tileid="145" duration="220" />
   <frame tileid="145" duration="220" />
   <frame tileid="145" duration="220" />
   <frame tileid="146" duration="220" />
   <frame tileid="147" duration="220" />
  </animation>
 </tile>
 <tile id="148">
  <animation>
   <frame tileid="148" duration="220" />
   <frame tileid="148" duration="220" />
   <frame tileid="149" duration="220" />
   <frame tileid="150" duration="220" />
   <frame tileid="150" duration="220" />
   <frame tileid="150" duration="220" />
   <frame tileid="150" duration="220" />
   <frame tileid="150" duration="220" />
   <frame tileid="151" duration="220" />
  </animation>
 </tile>
 <tile id="152">
  <animation>
   <frame tileid="152" duration="220" />
   <frame tileid="153" duration="220" />
   <frame tileid="154" duration="220" />
   <frame tileid="154" duration="220" />
   <frame tileid="155" duration="220" />
   <frame tileid="152" duration="220" />
   <frame tileid="152" duration="220" />
   <frame tileid="152" duration="220" />
   <frame tileid="152" duration="220" />
  </animation>
 </tile>
 <tile id="158">
  <animation>
   <frame tileid="158" duration="220" />
   <frame tileid="158" duration="220" />
   <frame tileid="158" duration="220" />
   <frame tileid="158" duration="220" />
   <frame tileid="158" duration="220" />
   <frame tileid="158" duration="220" />
   <frame tileid="159" duration="220" />
   <frame tileid="160" duration="220" />
   <frame tileid="160" duration="220" />
  </animation>
 </tile>
 <tile id="163">
  <animation>
   <frame tileid="163" duration="220" />
   <frame tileid="164" duration="220" />
   <frame tileid="164" duration="220" />
   <frame tileid="165" duration="220" />
   <frame tileid="166" duration="220" />
   <frame tileid="166" duration="220" />
   <frame tileid="166" duration="220" />
   <frame tileid="166" duration="220" />
   <frame tileid="166" duration="220" />
  </animation>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="220" />
   <frame tileid="168" duration="220" />
   <frame tileid="169" duration="220" />
   <frame tileid="169" duration="220" />
   <frame tileid="170" duration="220" />
   <frame tileid="167" duration="220" />
   <frame tileid="167" duration="220" />
   <frame tileid="167" duration="220" />
   <frame tileid="167" duration="220" />
  </animation>
 </tile>
 <tile id="176">
  <animation>
   <frame tileid="176" duration="220" />
   <frame tileid="177" duration="220" />
   <frame tileid="177" duration="220" />
   <frame tileid="178" duration="220" />
   <frame tileid="179" duration="220" />
   <frame tileid="179" duration="220" />
   <frame tileid="179" duration="220" />
   <frame tileid="179" duration="220" />
   <frame tileid="179" duration="220" />
  </animation>
 </tile>
 <tile id="180">
  <animation>
   <frame tileid="180" duration="220" />
   <frame tileid="181" duration="220" />
   <frame tileid="182" duration="220" />
   <frame tileid="182" duration="220" />
   <frame tileid="183" duration="220" />
   <frame tileid="183" duration="220" />
   <frame tileid="183" duration="220" />
   <frame tileid="180" duration="220" />
   <frame tileid="180" duration="220" />
  </animation>
 </tile>
 <tile id="185">
  <animation>
   <frame tileid="185" duration="220" />
   <frame tileid="186" duration="220" />
   <frame tileid="186" duration="220" />
   <frame tileid="186" duration="220" />
   <frame tileid="186" duration="220" />
   <frame tileid="186" duration="220" />
   <frame tileid="186" duration="220" />
   <frame tileid="185" duration="220" />
   <frame tileid="185" duration="220" />
  </animation>
 </tile>
 <tile id="187">
  <animation>
   <frame tileid="187" duration="220" />
   <frame tileid="188" duration="220" />
   <frame tileid="189" duration="220" />
   <frame tileid="189" duration="220" />
   <frame tileid="189" duration="220" />
   <frame tileid="188" duration="220" />
   <frame tileid="188" duration="220" />
   <frame tileid="187" duration="220" />
   <frame tileid="187" duration="220" />
  </animation>
 </tile>
 <tile id="190">
  <animation>
   <frame tileid="190" duration="220" />
   <frame tileid="190" duration="220" />
   <frame tileid="191" duration="220" />
   <frame tileid="191" duration="220" />
   <frame tileid="191" duration="220" />
   <frame tileid="191" duration="220" />
   <frame tileid="191" duration="220" />
   <frame tileid="191" duration="220" />
   <frame tileid="190" duration="220" />
  </animation>
 </tile>
 <tile id="192">
  <animation>
   <frame tileid="192" duration="220" />
   <frame tileid="192" duration="220" />
   <frame tileid="193" duration="220" />
   <frame tileid="193" duration="220" />
   <frame tileid="193" duration="220" />
   <frame tileid="193" duration="220" />
   <frame tileid="193" duration="220" />
   <frame tileid="193" duration="220" />
   <frame tileid="192" duration="220" />
  </animation>
 </tile>
 <tile id="195">
  <animation>
   <frame tileid="195" duration="220" />
   <frame tileid="195" duration="220" />
   <frame tileid="195" duration="220" />
   <frame tileid="196" duration="220" />
   <frame tileid="196" duration="220" />
   <frame tileid="196" duration="220" />
   <frame tileid="195" duration="220" />
   <frame tileid="195" duration="220" />
   <frame tileid="195" duration="220" />
  </animation>
 </tile>
</tileset>
