<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="rose_window" tilewidth="16" tileheight="16" tilecount="312" columns="24">
 <image source="rose_window.png" width="384" height="208" />
 <tile id="29">
  <animation>
   <frame tileid="29" duration="200" />
   <frame tileid="30" duration="200" />
   <frame tileid="29" duration="200" />
   <frame tileid="29" duration="200" />
   <frame tileid="29" duration="200" />
   <frame tileid="29" duration="200" />
   <frame tileid="29" duration="200" />
   <frame tileid="29" duration="200" />
   <frame tileid="29" duration="200" />
   <frame tileid="29" duration="200" />
   <frame tileid="29" duration="200" />
   <frame tileid="31" duration="200" />
  </animation>
 </tile>
 <tile id="39">
  <animation>
   <frame tileid="39" duration="200" />
   <frame tileid="40" duration="200" />
   <frame tileid="40" duration="200" />
   <frame tileid="40" duration="200" />
   <frame tileid="40" duration="200" />
   <frame tileid="40" duration="200" />
   <frame tileid="40" duration="200" />
   <frame tileid="40" duration="200" />
   <frame tileid="40" duration="200" />
   <frame tileid="40" duration="200" />
   <frame tileid="40" duration="200" />
   <frame tileid="40" duration="200" />
  </animation>
 </tile>
 <tile id="41">
  <animation>
   <frame tileid="41" duration="200" />
   <frame tileid="42" duration="200" />
   <frame tileid="43" duration="200" />
   <frame tileid="44" duration="200" />
   <frame tileid="45" duration="200" />
   <frame tileid="46" duration="200" />
   <frame tileid="47" duration="200" />
   <frame tileid="48" duration="200" />
   <frame tileid="49" duration="200" />
   <frame tileid="50" duration="200" />
   <frame tileid="51" duration="200" />
   <frame tileid="52" duration="200" />
  </animation>
 </tile>
 <tile id="53">
  <animation>
   <frame tileid="53" duration="200" />
   <frame tileid="54" duration="200" />
   <frame tileid="54" duration="200" />
   <frame tileid="54" duration="200" />
   <frame tileid="54" duration="200" />
   <frame tileid="54" duration="200" />
   <frame tileid="54" duration="200" />
   <frame tileid="54" duration="200" />
   <frame tileid="54" duration="200" />
   <frame tileid="54" duration="200" />
   <frame tileid="54" duration="200" />
   <frame tileid="54" duration="200" />
  </animation>
 </tile>
 <tile id="61">
  <animation>
   <frame tileid="61" duration="200" />
   <frame tileid="62" duration="200" />
   <frame tileid="62" duration="200" />
   <frame tileid="62" duration="200" />
   <frame tileid="62" duration="200" />
   <frame tileid="62" duration="200" />
   <frame tileid="62" duration="200" />
   <frame tileid="62" duration="200" />
   <frame tileid="62" duration="200" />
   <frame tileid="62" duration="200" />
   <frame tileid="62" duration="200" />
   <frame tileid="62" duration="200" />
  </animation>
 </tile>
 <tile id="63">
  <animation>
   <frame tileid="63" duration="200" />
   <frame tileid="64" duration="200" />
   <frame tileid="64" duration="200" />
   <frame tileid="65" duration="200" />
   <frame tileid="66" duration="200" />
   <frame tileid="67" duration="200" />
   <frame tileid="68" duration="200" />
   <frame tileid="69" duration="200" />
   <frame tileid="70" duration="200" />
   <frame tileid="71" duration="200" />
   <frame tileid="72" duration="200" />
   <frame tileid="72" duration="200" />
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="200" />
   <frame tileid="74" duration="200" />
   <frame tileid="74" duration="200" />
   <frame tileid="74" duration="200" />
   <frame tileid="74" duration="200" />
   <frame tileid="74" duration="200" />
   <frame tileid="74" duration="200" />
   <frame tileid="74" duration="200" />
   <frame tileid="74" duration="200" />
   <frame tileid="74" duration="200" />
   <frame tileid="74" duration="200" />
   <frame tileid="74" duration="200" />
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="200" />
   <frame tileid="103" duration="200" />
   <frame tileid="103" duration="200" />
   <frame tileid="103" duration="200" />
   <frame tileid="103" duration="200" />
   <frame tileid="103" duration="200" />
   <frame tileid="103" duration="200" />
   <frame tileid="103" duration="200" />
   <frame tileid="103" duration="200" />
   <frame tileid="104" duration="200" />
   <frame tileid="104" duration="200" />
   <frame tileid="104" duration="200" />
  </animation>
 </tile>
 <tile id="105">
  <animation>
   <frame tileid="105" duration="200" />
   <frame tileid="106" duration="200" />
   <frame tileid="106" duration="200" />
   <frame tileid="106" duration="200" />
   <frame tileid="106" duration="200" />
   <frame tileid="106" duration="200" />
   <frame tileid="106" duration="200" />
   <frame tileid="106" duration="200" />
   <frame tileid="106" duration="200" />
   <frame tileid="106" duration="200" />
   <frame tileid="105" duration="200" />
   <frame tileid="105" duration="200" />
  </animation>
 </tile>
 <tile id="107">
  <animation>
   <frame tileid="107" duration="200" />
   <frame tileid="107" duration="200" />
   <frame tileid="107" duration="200" />
   <frame tileid="107" duration="200" />
   <frame tileid="107" duration="200" />
   <frame tileid="107" duration="200" />
   <frame tileid="107" duration="200" />
   <frame tileid="107" duration="200" />
   <frame tileid="108" duration="200" />
   <frame tileid="108" duration="200" />
   <frame tileid="108" duration="200" />
   <frame tileid="107" duration="200" />
  </animation>
 </tile>
 <tile id="109">
  <animation>
   <frame tileid="109" duration="200" />
   <frame tileid="109" duration="200" />
   <frame tileid="109" duration="200" />
   <frame tileid="109" duration="200" />
   <frame tileid="109" duration="200" />
   <frame tileid="109" duration="200" />
   <frame tileid="109" duration="200" />
   <frame tileid="109" duration="200" />
   <frame tileid="110" duration="200" />
   <frame tileid="111" duration="200" />
   <frame tileid="111" duration="200" />
   <frame tileid="112" duration="200" />
  </animation>
 </tile>
 <tile id="113">
  <animation>
   <frame tileid="113" duration="200" />
   <frame tileid="113" duration="200" />
   <frame tileid="113" duration="200" />
   <frame tileid="113" duration="200" />
   <frame tileid="113" duration="200" />
   <frame tileid="113" duration="200" />
   <frame tileid="113" duration="200" />
   <frame tileid="113" duration="200" />
   <frame tileid="113" duration="200" />
   <frame tileid="114" duration="200" />
   <frame tileid="114" duration="200" />
   <frame tileid="114" duration="200" />
  </animation>
 </tile>
 <tile id="115">
  <animation>
   <frame tileid="115" duration="200" />
   <frame tileid="116" duration="200" />
   <frame tileid="116" duration="200" />
   <frame tileid="116" duration="200" />
   <frame tileid="116" duration="200" />
   <frame tileid="116" duration="200" />
   <frame tileid="116" duration="200" />
   <frame tileid="116" duration="200" />
   <frame tileid="116" duration="200" />
   <frame tileid="116" duration="200" />
   <frame tileid="115" duration="200" />
   <frame tileid="115" duration="200" />
  </animation>
 </tile>
 <tile id="117">
  <animation>
   <frame tileid="117" duration="200" />
   <frame tileid="118" duration="200" />
   <frame tileid="119" duration="200" />
   <frame tileid="119" duration="200" />
   <frame tileid="119" duration="200" />
   <frame tileid="119" duration="200" />
   <frame tileid="119" duration="200" />
   <frame tileid="119" duration="200" />
   <frame tileid="119" duration="200" />
   <frame tileid="119" duration="200" />
   <frame tileid="120" duration="200" />
   <frame tileid="117" duration="200" />
  </animation>
 </tile>
 <tile id="121">
  <animation>
   <frame tileid="121" duration="200" />
   <frame tileid="121" duration="200" />
   <frame tileid="122" duration="200" />
   <frame tileid="122" duration="200" />
   <frame tileid="122" duration="200" />
   <frame tileid="122" duration="200" />
   <frame tileid="122" duration="200" />
   <frame tileid="122" duration="200" />
   <frame tileid="122" duration="200" />
   <frame tileid="122" duration="200" />
   <frame tileid="122" duration="200" />
   <frame tileid="121" duration="200" />
  </animation>
 </tile>
 <tile id="123">
  <animation>
   <frame tileid="123" duration="200" />
   <frame tileid="123" duration="200" />
   <frame tileid="124" duration="200" />
   <frame tileid="124" duration="200" />
   <frame tileid="124" duration="200" />
   <frame tileid="124" duration="200" />
   <frame tileid="124" duration="200" />
   <frame tileid="124" duration="200" />
   <frame tileid="124" duration="200" />
   <frame tileid="124" duration="200" />
   <frame tileid="124" duration="200" />
   <frame tileid="123" duration="200" />
  </animation>
 </tile>
 <tile id="125">
  <animation>
   <frame tileid="125" duration="200" />
   <frame tileid="125" duration="200" />
   <frame tileid="125" duration="200" />
   <frame tileid="125" duration="200" />
   <frame tileid="125" duration="200" />
   <frame tileid="125" duration="200" />
   <frame tileid="125" duration="200" />
   <frame tileid="125" duration="200" />
   <frame tileid="126" duration="200" />
   <frame tileid="126" duration="200" />
   <frame tileid="126" duration="200" />
   <frame tileid="125" duration="200" />
  </animation>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="200" />
   <frame tileid="127" duration="200" />
   <frame tileid="127" duration="200" />
   <frame tileid="127" duration="200" />
   <frame tileid="127" duration="200" />
   <frame tileid="127" duration="200" />
   <frame tileid="127" duration="200" />
   <frame tileid="127" duration="200" />
   <frame tileid="128" duration="200" />
   <frame tileid="129" duration="200" />
   <frame tileid="129" duration="200" />
   <frame tileid="130" duration="200" />
  </animation>
 </tile>
 <tile id="131">
  <animation>
   <frame tileid="131" duration="200" />
   <frame tileid="131" duration="200" />
   <frame tileid="131" duration="200" />
   <frame tileid="131" duration="200" />
   <frame tileid="131" duration="200" />
   <frame tileid="131" duration="200" />
   <frame tileid="131" duration="200" />
   <frame tileid="131" duration="200" />
   <frame tileid="131" duration="200" />
   <frame tileid="132" duration="200" />
   <frame tileid="132" duration="200" />
   <frame tileid="132" duration="200" />
  </animation>
 </tile>
 <tile id="133">
  <animation>
   <frame tileid="133" duration="200" />
   <frame tileid="134" duration="200" />
   <frame tileid="134" duration="200" />
   <frame tileid="134" duration="200" />
   <frame tileid="134" duration="200" />
   <frame tileid="134" duration="200" />
   <frame tileid="134" duration="200" />
   <frame tileid="134" duration="200" />
   <frame tileid="134" duration="200" />
   <frame tileid="134" duration="200" />
   <frame tileid="133" duration="200" />
   <frame tileid="133" duration="200" />
  </animation>
 </tile>
 <tile id="135">
  <animation>
   <frame tileid="135" duration="200" />
   <frame tileid="135" duration="200" />
   <frame tileid="136" duration="200" />
   <frame tileid="136" duration="200" />
   <frame tileid="136" duration="200" />
   <frame tileid="136" duration="200" />
   <frame tileid="136" duration="200" />
   <frame tileid="136" duration="200" />
   <frame tileid="136" duration="200" />
   <frame tileid="136" duration="200" />
   <frame tileid="136" duration="200" />
   <frame tileid="135" duration="200" />
  </animation>
 </tile>
 <tile id="137">
  <animation>
   <frame tileid="137" duration="200" />
   <frame tileid="137" duration="200" />
   <frame tileid="138" duration="200" />
   <frame tileid="139" duration="200" />
   <frame tileid="139" duration="200" />
   <frame tileid="139" duration="200" />
   <frame tileid="139" duration="200" />
   <frame tileid="139" duration="200" />
   <frame tileid="139" duration="200" />
   <frame tileid="139" duration="200" />
   <frame tileid="139" duration="200" />
   <frame tileid="140" duration="200" />
  </animation>
 </tile>
 <tile id="141">
  <animation>
   <frame tileid="141" duration="200" />
   <frame tileid="141" duration="200" />
   <frame tileid="142" duration="200" />
   <frame tileid="143" duration="200" />
   <frame tileid="143" duration="200" />
   <frame tileid="143" duration="200" />
   <frame tileid="143" duration="200" />
   <frame tileid="143" duration="200" />
   <frame tileid="143" duration="200" />
   <frame tileid="143" duration="200" />
   <frame tileid="143" duration="200" />
   <frame tileid="144" duration="200" />
  </animation>
 </tile>
 <tile id="145">
  <animation>
   <frame tileid="145" duration="200" />
   <frame tileid="145" duration="200" />
   <frame tileid="145" duration="200" />
   <frame tileid="145" duration="200" />
   <frame tileid="145" duration="200" />
   <frame tileid="145" duration="200" />
   <frame tileid="145" duration="200" />
   <frame tileid="146" duration="200" />
   <frame tileid="146" duration="200" />
   <frame tileid="146" duration="200" />
   <frame tileid="145" duration="200" />
   <frame tileid="145" duration="200" />
  </animation>
 </tile>
 <tile id="147">
  <animation>
   <frame tileid="147" duration="200" />
   <frame tileid="147" duration="200" />
   <frame tileid="147" duration="200" />
   <frame tileid="147" duration="200" />
   <frame tileid="147" duration="200" />
   <frame tileid="147" duration="200" />
   <frame tileid="147" duration="200" />
   <frame tileid="148" duration="200" />
   <frame tileid="149" duration="200" />
   <frame tileid="149" duration="200" />
   <frame tileid="150" duration="200" />
   <frame tileid="147" duration="200" />
  </animation>
 </tile>
 <tile id="151">
  <animation>
   <frame tileid="151" duration="200" />
   <frame tileid="151" duration="200" />
   <frame tileid="151" duration="200" />
   <frame tileid="151" duration="200" />
   <frame tileid="151" duration="200" />
   <frame tileid="151" duration="200" />
   <frame tileid="151" duration="200" />
   <frame tileid="151" duration="200" />
   <frame tileid="152" duration="200" />
   <frame tileid="152" duration="200" />
   <frame tileid="152" duration="200" />
   <frame tileid="151" duration="200" />
  </animation>
 </tile>
 <tile id="153">
  <animation>
   <frame tileid="153" duration="200" />
   <frame tileid="153" duration="200" />
   <frame tileid="153" duration="200" />
   <frame tileid="153" duration="200" />
   <frame tileid="153" duration="200" />
   <frame tileid="153" duration="200" />
   <frame tileid="153" duration="200" />
   <frame tileid="153" duration="200" />
   <frame tileid="154" duration="200" />
   <frame tileid="155" duration="200" />
   <frame tileid="155" duration="200" />
   <frame tileid="156" duration="200" />
  </animation>
 </tile>
 <tile id="157">
  <animation>
   <frame tileid="157" duration="200" />
   <frame tileid="158" duration="200" />
   <frame tileid="159" duration="200" />
   <frame tileid="160" duration="200" />
   <frame tileid="161" duration="200" />
   <frame tileid="162" duration="200" />
   <frame tileid="163" duration="200" />
   <frame tileid="164" duration="200" />
   <frame tileid="165" duration="200" />
   <frame tileid="166" duration="200" />
   <frame tileid="167" duration="200" />
   <frame tileid="168" duration="200" />
  </animation>
 </tile>
 <tile id="169">
  <animation>
   <frame tileid="169" duration="200" />
   <frame tileid="169" duration="200" />
   <frame tileid="170" duration="200" />
   <frame tileid="171" duration="200" />
   <frame tileid="171" duration="200" />
   <frame tileid="171" duration="200" />
   <frame tileid="171" duration="200" />
   <frame tileid="171" duration="200" />
   <frame tileid="171" duration="200" />
   <frame tileid="171" duration="200" />
   <frame tileid="171" duration="200" />
   <frame tileid="172" duration="200" />
  </animation>
 </tile>
 <tile id="173">
  <animation>
   <frame tileid="173" duration="200" />
   <frame tileid="173" duration="200" />
   <frame tileid="173" duration="200" />
   <frame tileid="174" duration="200" />
   <frame tileid="174" duration="200" />
   <frame tileid="174" duration="200" />
   <frame tileid="174" duration="200" />
   <frame tileid="174" duration="200" />
   <frame tileid="174" duration="200" />
   <frame tileid="174" duration="200" />
   <frame tileid="174" duration="200" />
   <frame tileid="174" duration="200" />
  </animation>
 </tile>
 <tile id="175">
  <animation>
   <frame tileid="175" duration="200" />
   <frame tileid="175" duration="200" />
   <frame tileid="175" duration="200" />
   <frame tileid="176" duration="200" />
   <frame tileid="176" duration="200" />
   <frame tileid="176" duration="200" />
   <frame tileid="176" duration="200" />
   <frame tileid="176" duration="200" />
   <frame tileid="176" duration="200" />
   <frame tileid="176" duration="200" />
   <frame tileid="176" duration="200" />
   <frame tileid="176" duration="200" />
  </animation>
 </tile>
 <tile id="177">
  <animation>
   <frame tileid="177" duration="200" />
   <frame tileid="177" duration="200" />
   <frame tileid="177" duration="200" />
   <frame tileid="178" duration="200" />
   <frame tileid="178" duration="200" />
   <frame tileid="178" duration="200" />
   <frame tileid="178" duration="200" />
   <frame tileid="178" duration="200" />
   <frame tileid="178" duration="200" />
   <frame tileid="178" duration="200" />
   <frame tileid="178" duration="200" />
   <frame tileid="178" duration="200" />
  </animation>
 </tile>
 <tile id="179">
  <animation>
   <frame tileid="179" duration="200" />
   <frame tileid="179" duration="200" />
   <frame tileid="179" duration="200" />
   <frame tileid="179" duration="200" />
   <frame tileid="179" duration="200" />
   <frame tileid="179" duration="200" />
   <frame tileid="179" duration="200" />
   <frame tileid="180" duration="200" />
   <frame tileid="180" duration="200" />
   <frame tileid="180" duration="200" />
   <frame tileid="179" duration="200" />
   <frame tileid="179" duration="200" />
  </animation>
 </tile>
 <tile id="181">
  <animation>
   <frame tileid="181" duration="200" />
   <frame tileid="181" duration="200" />
   <frame tileid="181" duration="200" />
   <frame tileid="181" duration="200" />
   <frame tileid="181" duration="200" />
   <frame tileid="181" duration="200" />
   <frame tileid="181" duration="200" />
   <frame tileid="182" duration="200" />
   <frame tileid="182" duration="200" />
   <frame tileid="182" duration="200" />
   <frame tileid="181" duration="200" />
   <frame tileid="181" duration="200" />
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
   <frame tileid="191" duration="200" />
   <frame tileid="192" duration="200" />
   <frame tileid="193" duration="200" />
   <frame tileid="194" duration="200" />
  </animation>
 </tile>
 <tile id="195">
  <animation>
   <frame tileid="195" duration="200" />
   <frame tileid="196" duration="200" />
   <frame tileid="197" duration="200" />
   <frame tileid="198" duration="200" />
   <frame tileid="199" duration="200" />
   <frame tileid="200" duration="200" />
   <frame tileid="201" duration="200" />
   <frame tileid="202" duration="200" />
   <frame tileid="203" duration="200" />
   <frame tileid="204" duration="200" />
   <frame tileid="205" duration="200" />
   <frame tileid="206" duration="200" />
  </animation>
 </tile>
 <tile id="207">
  <animation>
   <frame tileid="207" duration="200" />
   <frame tileid="208" duration="200" />
   <frame tileid="209" duration="200" />
   <frame tileid="210" duration="200" />
   <frame tileid="211" duration="200" />
   <frame tileid="212" duration="200" />
   <frame tileid="213" duration="200" />
   <frame tileid="214" duration="200" />
   <frame tileid="215" duration="200" />
   <frame tileid="216" duration="200" />
   <frame tileid="217" duration="200" />
   <frame tileid="218" duration="200" />
  </animation>
 </tile>
 <tile id="219">
  <animation>
   <frame tileid="219" duration="200" />
   <frame tileid="220" duration="200" />
   <frame tileid="220" duration="200" />
   <frame tileid="220" duration="200" />
   <frame tileid="219" duration="200" />
   <frame tileid="219" duration="200" />
   <frame tileid="219" duration="200" />
   <frame tileid="219" duration="200" />
   <frame tileid="219" duration="200" />
   <frame tileid="219" duration="200" />
   <frame tileid="219" duration="200" />
   <frame tileid="219" duration="200" />
  </animation>
 </tile>
 <tile id="221">
  <animation>
   <frame tileid="221" duration="200" />
   <frame tileid="222" duration="200" />
   <frame tileid="222" duration="200" />
   <frame tileid="222" duration="200" />
   <frame tileid="221" duration="200" />
   <frame tileid="221" duration="200" />
   <frame tileid="221" duration="200" />
   <frame tileid="221" duration="200" />
   <frame tileid="221" duration="200" />
   <frame tileid="221" duration="200" />
   <frame tileid="221" duration="200" />
   <frame tileid="221" duration="200" />
  </animation>
 </tile>
 <tile id="223">
  <animation>
   <frame tileid="223" duration="200" />
   <frame tileid="223" duration="200" />
   <frame tileid="223" duration="200" />
   <frame tileid="223" duration="200" />
   <frame tileid="223" duration="200" />
   <frame tileid="223" duration="200" />
   <frame tileid="224" duration="200" />
   <frame tileid="224" duration="200" />
   <frame tileid="224" duration="200" />
   <frame tileid="223" duration="200" />
   <frame tileid="223" duration="200" />
   <frame tileid="223" duration="200" />
  </animation>
 </tile>
 <tile id="225">
  <animation>
   <frame tileid="225" duration="200" />
   <frame tileid="225" duration="200" />
   <frame tileid="225" duration="200" />
   <frame tileid="225" duration="200" />
   <frame tileid="225" duration="200" />
   <frame tileid="225" duration="200" />
   <frame tileid="226" duration="200" />
   <frame tileid="226" duration="200" />
   <frame tileid="226" duration="200" />
   <frame tileid="225" duration="200" />
   <frame tileid="225" duration="200" />
   <frame tileid="225" duration="200" />
  </animation>
 </tile>
 <tile id="227">
  <animation>
   <frame tileid="227" duration="200" />
   <frame tileid="227" duration="200" />
   <frame tileid="227" duration="200" />
   <frame tileid="227" duration="200" />
   <frame tileid="227" duration="200" />
   <frame tileid="227" duration="200" />
   <frame tileid="228" duration="200" />
   <frame tileid="228" duration="200" />
   <frame tileid="228" duration="200" />
   <frame tileid="227" duration="200" />
   <frame tileid="227" duration="200" />
   <frame tileid="227" duration="200" />
  </animation>
 </tile>
 <tile id="229">
  <animation>
   <frame tileid="229" duration="200" />
   <frame tileid="230" duration="200" />
   <frame tileid="230" duration="200" />
   <frame tileid="231" duration="200" />
   <frame tileid="232" duration="200" />
   <frame tileid="233" duration="200" />
   <frame tileid="234" duration="200" />
   <frame tileid="234" duration="200" />
   <frame tileid="235" duration="200" />
   <frame tileid="230" duration="200" />
   <frame tileid="230" duration="200" />
   <frame tileid="230" duration="200" />
  </animation>
 </tile>
 <tile id="236">
  <animation>
   <frame tileid="236" duration="200" />
   <frame tileid="237" duration="200" />
   <frame tileid="237" duration="200" />
   <frame tileid="238" duration="200" />
   <frame tileid="239" duration="200" />
   <frame tileid="240" duration="200" />
   <frame tileid="241" duration="200" />
   <frame tileid="242" duration="200" />
   <frame tileid="243" duration="200" />
   <frame tileid="244" duration="200" />
   <frame tileid="245" duration="200" />
   <frame tileid="245" duration="200" />
  </animation>
 </tile>
 <tile id="246">
  <animation>
   <frame tileid="246" duration="200" />
   <frame tileid="247" duration="200" />
   <frame tileid="248" duration="200" />
   <frame tileid="249" duration="200" />
   <frame tileid="250" duration="200" />
   <frame tileid="251" duration="200" />
   <frame tileid="252" duration="200" />
   <frame tileid="252" duration="200" />
   <frame tileid="252" duration="200" />
   <frame tileid="253" duration="200" />
   <frame tileid="247" duration="200" />
   <frame tileid="247" duration="200" />
  </animation>
 </tile>
 <tile id="254">
  <animation>
   <frame tileid="254" duration="200" />
   <frame tileid="254" duration="200" />
   <frame tileid="255" duration="200" />
   <frame tileid="255" duration="200" />
   <frame tileid="255" duration="200" />
   <frame tileid="254" duration="200" />
   <frame tileid="254" duration="200" />
   <frame tileid="254" duration="200" />
   <frame tileid="254" duration="200" />
   <frame tileid="254" duration="200" />
   <frame tileid="254" duration="200" />
   <frame tileid="254" duration="200" />
  </animation>
 </tile>
 <tile id="256">
  <animation>
   <frame tileid="256" duration="200" />
   <frame tileid="257" duration="200" />
   <frame tileid="258" duration="200" />
   <frame tileid="258" duration="200" />
   <frame tileid="259" duration="200" />
   <frame tileid="256" duration="200" />
   <frame tileid="256" duration="200" />
   <frame tileid="256" duration="200" />
   <frame tileid="256" duration="200" />
   <frame tileid="256" duration="200" />
   <frame tileid="256" duration="200" />
   <frame tileid="256" duration="200" />
  </animation>
 </tile>
 <tile id="260">
  <animation>
   <frame tileid="260" duration="200" />
   <frame tileid="261" duration="200" />
   <frame tileid="261" duration="200" />
   <frame tileid="261" duration="200" />
   <frame tileid="260" duration="200" />
   <frame tileid="260" duration="200" />
   <frame tileid="260" duration="200" />
   <frame tileid="260" duration="200" />
   <frame tileid="260" duration="200" />
   <frame tileid="260" duration="200" />
   <frame tileid="260" duration="200" />
   <frame tileid="260" duration="200" />
  </animation>
 </tile>
 <tile id="262">
  <animation>
   <frame tileid="262" duration="200" />
   <frame tileid="262" duration="200" />
   <frame tileid="262" duration="200" />
   <frame tileid="262" duration="200" />
   <frame tileid="262" duration="200" />
   <frame tileid="263" duration="200" />
   <frame tileid="264" duration="200" />
   <frame tileid="264" duration="200" />
   <frame tileid="265" duration="200" />
   <frame tileid="262" duration="200" />
   <frame tileid="262" duration="200" />
   <frame tileid="262" duration="200" />
  </animation>
 </tile>
 <tile id="266">
  <animation>
   <frame tileid="266" duration="200" />
   <frame tileid="266" duration="200" />
   <frame tileid="266" duration="200" />
   <frame tileid="266" duration="200" />
   <frame tileid="266" duration="200" />
   <frame tileid="267" duration="200" />
   <frame tileid="268" duration="200" />
   <frame tileid="268" duration="200" />
   <frame tileid="269" duration="200" />
   <frame tileid="266" duration="200" />
   <frame tileid="266" duration="200" />
   <frame tileid="266" duration="200" />
  </animation>
 </tile>
 <tile id="270">
  <animation>
   <frame tileid="270" duration="200" />
   <frame tileid="270" duration="200" />
   <frame tileid="270" duration="200" />
   <frame tileid="270" duration="200" />
   <frame tileid="270" duration="200" />
   <frame tileid="271" duration="200" />
   <frame tileid="271" duration="200" />
   <frame tileid="271" duration="200" />
   <frame tileid="270" duration="200" />
   <frame tileid="270" duration="200" />
   <frame tileid="270" duration="200" />
   <frame tileid="270" duration="200" />
  </animation>
 </tile>
 <tile id="272">
  <animation>
   <frame tileid="272" duration="200" />
   <frame tileid="272" duration="200" />
   <frame tileid="272" duration="200" />
   <frame tileid="272" duration="200" />
   <frame tileid="273" duration="200" />
   <frame tileid="273" duration="200" />
   <frame tileid="273" duration="200" />
   <frame tileid="272" duration="200" />
   <frame tileid="272" duration="200" />
   <frame tileid="272" duration="200" />
   <frame tileid="272" duration="200" />
   <frame tileid="272" duration="200" />
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="200" />
   <frame tileid="274" duration="200" />
   <frame tileid="274" duration="200" />
   <frame tileid="275" duration="200" />
   <frame tileid="275" duration="200" />
   <frame tileid="275" duration="200" />
   <frame tileid="274" duration="200" />
   <frame tileid="274" duration="200" />
   <frame tileid="274" duration="200" />
   <frame tileid="274" duration="200" />
   <frame tileid="274" duration="200" />
   <frame tileid="274" duration="200" />
  </animation>
 </tile>
 <tile id="276">
  <animation>
   <frame tileid="276" duration="200" />
   <frame tileid="276" duration="200" />
   <frame tileid="277" duration="200" />
   <frame tileid="278" duration="200" />
   <frame tileid="278" duration="200" />
   <frame tileid="279" duration="200" />
   <frame tileid="276" duration="200" />
   <frame tileid="276" duration="200" />
   <frame tileid="276" duration="200" />
   <frame tileid="276" duration="200" />
   <frame tileid="276" duration="200" />
   <frame tileid="276" duration="200" />
  </animation>
 </tile>
 <tile id="280">
  <animation>
   <frame tileid="280" duration="200" />
   <frame tileid="280" duration="200" />
   <frame tileid="281" duration="200" />
   <frame tileid="281" duration="200" />
   <frame tileid="281" duration="200" />
   <frame tileid="280" duration="200" />
   <frame tileid="280" duration="200" />
   <frame tileid="280" duration="200" />
   <frame tileid="280" duration="200" />
   <frame tileid="280" duration="200" />
   <frame tileid="280" duration="200" />
   <frame tileid="280" duration="200" />
  </animation>
 </tile>
 <tile id="282">
  <animation>
   <frame tileid="282" duration="200" />
   <frame tileid="282" duration="200" />
   <frame tileid="282" duration="200" />
   <frame tileid="282" duration="200" />
   <frame tileid="282" duration="200" />
   <frame tileid="283" duration="200" />
   <frame tileid="283" duration="200" />
   <frame tileid="283" duration="200" />
   <frame tileid="282" duration="200" />
   <frame tileid="282" duration="200" />
   <frame tileid="282" duration="200" />
   <frame tileid="282" duration="200" />
  </animation>
 </tile>
 <tile id="284">
  <animation>
   <frame tileid="284" duration="200" />
   <frame tileid="284" duration="200" />
   <frame tileid="284" duration="200" />
   <frame tileid="284" duration="200" />
   <frame tileid="284" duration="200" />
   <frame tileid="285" duration="200" />
   <frame tileid="285" duration="200" />
   <frame tileid="285" duration="200" />
   <frame tileid="284" duration="200" />
   <frame tileid="284" duration="200" />
   <frame tileid="284" duration="200" />
   <frame tileid="284" duration="200" />
  </animation>
 </tile>
 <tile id="286">
  <animation>
   <frame tileid="286" duration="200" />
   <frame tileid="286" duration="200" />
   <frame tileid="286" duration="200" />
   <frame tileid="286" duration="200" />
   <frame tileid="287" duration="200" />
   <frame tileid="288" duration="200" />
   <frame tileid="288" duration="200" />
   <frame tileid="289" duration="200" />
   <frame tileid="286" duration="200" />
   <frame tileid="286" duration="200" />
   <frame tileid="286" duration="200" />
   <frame tileid="286" duration="200" />
  </animation>
 </tile>
 <tile id="290">
  <animation>
   <frame tileid="290" duration="200" />
   <frame tileid="290" duration="200" />
   <frame tileid="290" duration="200" />
   <frame tileid="290" duration="200" />
   <frame tileid="291" duration="200" />
   <frame tileid="291" duration="200" />
   <frame tileid="291" duration="200" />
   <frame tileid="290" duration="200" />
   <frame tileid="290" duration="200" />
   <frame tileid="290" duration="200" />
   <frame tileid="290" duration="200" />
   <frame tileid="290" duration="200" />
  </animation>
 </tile>
 <tile id="292">
  <animation>
   <frame tileid="292" duration="200" />
   <frame tileid="292" duration="200" />
   <frame tileid="292" duration="200" />
   <frame tileid="293" duration="200" />
   <frame tileid="293" duration="200" />
   <frame tileid="293" duration="200" />
   <frame tileid="292" duration="200" />
   <frame tileid="292" duration="200" />
   <frame tileid="292" duration="200" />
   <frame tileid="292" duration="200" />
   <frame tileid="292" duration="200" />
   <frame tileid="292" duration="200" />
  </animation>
 </tile>
 <tile id="294">
  <animation>
   <frame tileid="294" duration="200" />
   <frame tileid="294" duration="200" />
   <frame tileid="295" duration="200" />
   <frame tileid="296" duration="200" />
   <frame tileid="296" duration="200" />
   <frame tileid="297" duration="200" />
   <frame tileid="294" duration="200" />
   <frame tileid="294" duration="200" />
   <frame tileid="294" duration="200" />
   <frame tileid="294" duration="200" />
   <frame tileid="294" duration="200" />
   <frame tileid="294" duration="200" />
  </animation>
 </tile>
 <tile id="298">
  <animation>
   <frame tileid="298" duration="200" />
   <frame tileid="298" duration="200" />
   <frame tileid="299" duration="200" />
   <frame tileid="299" duration="200" />
   <frame tileid="299" duration="200" />
   <frame tileid="298" duration="200" />
   <frame tileid="298" duration="200" />
   <frame tileid="298" duration="200" />
   <frame tileid="298" duration="200" />
   <frame tileid="298" duration="200" />
   <frame tileid="298" duration="200" />
   <frame tileid="298" duration="200" />
  </animation>
 </tile>
 <tile id="300">
  <animation>
   <frame tileid="300" duration="200" />
   <frame tileid="300" duration="200" />
   <frame tileid="300" duration="200" />
   <frame tileid="300" duration="200" />
   <frame tileid="301" duration="200" />
   <frame tileid="301" duration="200" />
   <frame tileid="301" duration="200" />
   <frame tileid="300" duration="200" />
   <frame tileid="300" duration="200" />
   <frame tileid="300" duration="200" />
   <frame tileid="300" duration="200" />
   <frame tileid="300" duration="200" />
  </animation>
 </tile>
 <tile id="302">
  <animation>
   <frame tileid="302" duration="200" />
   <frame tileid="302" duration="200" />
   <frame tileid="302" duration="200" />
   <frame tileid="303" duration="200" />
   <frame tileid="303" duration="200" />
   <frame tileid="303" duration="200" />
   <frame tileid="302" duration="200" />
   <frame tileid="302" duration="200" />
   <frame tileid="302" duration="200" />
   <frame tileid="302" duration="200" />
   <frame tileid="302" duration="200" />
   <frame tileid="302" duration="200" />
  </animation>
 </tile>
</tileset>
