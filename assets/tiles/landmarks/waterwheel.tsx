<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="waterwheel" tilewidth="16" tileheight="16" tilecount="720" columns="24">
 <image source="waterwheel.png" width="384" height="480" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="120" />
   <frame tileid="1" duration="120" />
   <frame tileid="2" duration="120" />
   <frame tileid="3" duration="120" />
   <frame tileid="4" duration="120" />
   <frame tileid="5" duration="120" />
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="120" />
   <frame tileid="7" duration="120" />
   <frame tileid="8" duration="120" />
   <frame tileid="9" duration="120" />
   <frame tileid="10" duration="120" />
   <frame tileid="11" duration="120" />
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="120" />
   <frame tileid="13" duration="120" />
   <frame tileid="14" duration="120" />
   <frame tileid="14" duration="120" />
   <frame tileid="15" duration="120" />
   <frame tileid="16" duration="120" />
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="120" />
   <frame tileid="18" duration="120" />
   <frame tileid="19" duration="120" />
   <frame tileid="20" duration="120" />
   <frame tileid="21" duration="120" />
   <frame tileid="22" duration="120" />
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="120" />
   <frame tileid="24" duration="120" />
   <frame tileid="25" duration="120" />
   <frame tileid="26" duration="120" />
   <frame tileid="27" duration="120" />
   <frame tileid="28" duration="120" />
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="120" />
   <frame tileid="30" duration="120" />
   <frame tileid="31" duration="120" />
   <frame tileid="32" duration="120" />
   <frame tileid="33" duration="120" />
   <frame tileid="34" duration="120" />
  </animation>
 </tile>
 <tile id="35">
  <animation>
   <frame tileid="35" duration="120" />
   <frame tileid="36" duration="120" />
   <frame tileid="37" duration="120" />
   <frame tileid="38" duration="120" />
   <frame tileid="39" duration="120" />
   <frame tileid="40" duration="120" />
  </animation>
 </tile>
 <tile id="41">
  <animation>
   <frame tileid="41" duration="120" />
   <frame tileid="41" duration="120" />
   <frame tileid="42" duration="120" />
   <frame tileid="43" duration="120" />
   <frame tileid="44" duration="120" />
   <frame tileid="45" duration="120" />
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="120" />
   <frame tileid="47" duration="120" />
   <frame tileid="48" duration="120" />
   <frame tileid="49" duration="120" />
   <frame tileid="50" duration="120" />
   <frame tileid="51" duration="120" />
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="120" />
   <frame tileid="53" duration="120" />
   <frame tileid="54" duration="120" />
   <frame tileid="55" duration="120" />
   <frame tileid="56" duration="120" />
   <frame tileid="57" duration="120" />
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="120" />
   <frame tileid="59" duration="120" />
   <frame tileid="60" duration="120" />
   <frame tileid="61" duration="120" />
   <frame tileid="62" duration="120" />
   <frame tileid="63" duration="120" />
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="120" />
   <frame tileid="65" duration="120" />
   <frame tileid="66" duration="120" />
   <frame tileid="67" duration="120" />
   <frame tileid="68" duration="120" />
   <frame tileid="69" duration="120" />
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="120" />
   <frame tileid="71" duration="120" />
   <frame tileid="72" duration="120" />
   <frame tileid="73" duration="120" />
   <frame tileid="74" duration="120" />
   <frame tileid="75" duration="120" />
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="120" />
   <frame tileid="77" duration="120" />
   <frame tileid="78" duration="120" />
   <frame tileid="79" duration="120" />
   <frame tileid="80" duration="120" />
   <frame tileid="81" duration="120" />
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="120" />
   <frame tileid="83" duration="120" />
   <frame tileid="84" duration="120" />
   <frame tileid="85" duration="120" />
   <frame tileid="86" duration="120" />
   <frame tileid="87" duration="120" />
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="120" />
   <frame tileid="89" duration="120" />
   <frame tileid="89" duration="120" />
   <frame tileid="90" duration="120" />
   <frame tileid="91" duration="120" />
   <frame tileid="92" duration="120" />
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="120" />
   <frame tileid="94" duration="120" />
   <frame tileid="95" duration="120" />
   <frame tileid="96" duration="120" />
   <frame tileid="97" duration="120" />
   <frame tileid="98" duration="120" />
  </animation>
 </tile>
 <tile id="99">
  <animation>
   <frame tileid="99" duration="120" />
   <frame tileid="100" duration="120" />
   <frame tileid="101" duration="120" />
   <frame tileid="102" duration="120" />
   <frame tileid="103" duration="120" />
   <frame tileid="104" duration="120" />
  </animation>
 </tile>
 <tile id="105">
  <animation>
   <frame tileid="105" duration="120" />
   <frame tileid="106" duration="120" />
   <frame tileid="107" duration="120" />
   <frame tileid="108" duration="120" />
   <frame tileid="109" duration="120" />
   <frame tileid="110" duration="120" />
  </animation>
 </tile>
 <tile id="111">
  <animation>
   <frame tileid="111" duration="120" />
   <frame tileid="112" duration="120" />
   <frame tileid="113" duration="120" />
   <frame tileid="114" duration="120" />
   <frame tileid="115" duration="120" />
   <frame tileid="116" duration="120" />
  </animation>
 </tile>
 <tile id="117">
  <animation>
   <frame tileid="117" duration="120" />
   <frame tileid="118" duration="120" />
   <frame tileid="119" duration="120" />
   <frame tileid="120" duration="120" />
   <frame tileid="121" duration="120" />
   <frame tileid="122" duration="120" />
  </animation>
 </tile>
 <tile id="123">
  <animation>
   <frame tileid="123" duration="120" />
   <frame tileid="124" duration="120" />
   <frame tileid="125" duration="120" />
   <frame tileid="126" duration="120" />
   <frame tileid="127" duration="120" />
   <frame tileid="128" duration="120" />
  </animation>
 </tile>
 <tile id="129">
  <animation>
   <frame tileid="129" duration="120" />
   <frame tileid="130" duration="120" />
   <frame tileid="131" duration="120" />
   <frame tileid="132" duration="120" />
   <frame tileid="133" duration="120" />
   <frame tileid="134" duration="120" />
  </animation>
 </tile>
 <tile id="135">
  <animation>
   <frame tileid="135" duration="120" />
   <frame tileid="136" duration="120" />
   <frame tileid="137" duration="120" />
   <frame tileid="138" duration="120" />
   <frame tileid="139" duration="120" />
   <frame tileid="140" duration="120" />
  </animation>
 </tile>
 <tile id="141">
  <animation>
   <frame tileid="141" duration="120" />
   <frame tileid="142" duration="120" />
   <frame tileid="143" duration="120" />
   <frame tileid="144" duration="120" />
   <frame tileid="145" duration="120" />
   <frame tileid="146" duration="120" />
  </animation>
 </tile>
 <tile id="147">
  <animation>
   <frame tileid="147" duration="120" />
   <frame tileid="148" duration="120" />
   <frame tileid="149" duration="120" />
   <frame tileid="150" duration="120" />
   <frame tileid="151" duration="120" />
   <frame tileid="152" duration="120" />
  </animation>
 </tile>
 <tile id="153">
  <animation>
   <frame tileid="153" duration="120" />
   <frame tileid="154" duration="120" />
   <frame tileid="155" duration="120" />
   <frame tileid="156" duration="120" />
   <frame tileid="157" duration="120" />
   <frame tileid="158" duration="120" />
  </animation>
 </tile>
 <tile id="159">
  <animation>
   <frame tileid="159" duration="120" />
   <frame tileid="160" duration="120" />
   <frame tileid="161" duration="120" />
   <frame tileid="162" duration="120" />
   <frame tileid="163" duration="120" />
   <frame tileid="164" duration="120" />
  </animation>
 </tile>
 <tile id="165">
  <animation>
   <frame tileid="165" duration="120" />
   <frame tileid="166" duration="120" />
   <frame tileid="167" duration="120" />
   <frame tileid="168" duration="120" />
   <frame tileid="169" duration="120" />
   <frame tileid="170" duration="120" />
  </animation>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="120" />
   <frame tileid="172" duration="120" />
   <frame tileid="173" duration="120" />
   <frame tileid="174" duration="120" />
   <frame tileid="175" duration="120" />
   <frame tileid="176" duration="120" />
  </animation>
 </tile>
 <tile id="177">
  <animation>
   <frame tileid="177" duration="120" />
   <frame tileid="178" duration="120" />
   <frame tileid="179" duration="120" />
   <frame tileid="180" duration="120" />
   <frame tileid="181" duration="120" />
   <frame tileid="182" duration="120" />
  </animation>
 </tile>
 <tile id="183">
  <animation>
   <frame tileid="183" duration="120" />
   <frame tileid="184" duration="120" />
   <frame tileid="185" duration="120" />
   <frame tileid="186" duration="120" />
   <frame tileid="187" duration="120" />
   <frame tileid="188" duration="120" />
  </animation>
 </tile>
 <tile id="189">
  <animation>
   <frame tileid="189" duration="120" />
   <frame tileid="190" duration="120" />
   <frame tileid="191" duration="120" />
   <frame tileid="192" duration="120" />
   <frame tileid="193" duration="120" />
   <frame tileid="194" duration="120" />
  </animation>
 </tile>
 <tile id="195">
  <animation>
   <frame tileid="195" duration="120" />
   <frame tileid="196" duration="120" />
   <frame tileid="197" duration="120" />
   <frame tileid="198" duration="120" />
   <frame tileid="199" duration="120" />
   <frame tileid="200" duration="120" />
  </animation>
 </tile>
 <tile id="201">
  <animation>
   <frame tileid="201" duration="120" />
   <frame tileid="202" duration="120" />
   <frame tileid="203" duration="120" />
   <frame tileid="204" duration="120" />
   <frame tileid="205" duration="120" />
   <frame tileid="206" duration="120" />
  </animation>
 </tile>
 <tile id="207">
  <animation>
   <frame tileid="207" duration="120" />
   <frame tileid="208" duration="120" />
   <frame tileid="209" duration="120" />
   <frame tileid="210" duration="120" />
   <frame tileid="211" duration="120" />
   <frame tileid="212" duration="120" />
  </animation>
 </tile>
 <tile id="213">
  <animation>
   <frame tileid="213" duration="120" />
   <frame tileid="214" duration="120" />
   <frame tileid="215" duration="120" />
   <frame tileid="216" duration="120" />
   <frame tileid="217" duration="120" />
   <frame tileid="218" duration="120" />
  </animation>
 </tile>
 <tile id="219">
  <animation>
   <frame tileid="219" duration="120" />
   <frame tileid="220" duration="120" />
   <frame tileid="221" duration="120" />
   <frame tileid="222" duration="120" />
   <frame tileid="223" duration="120" />
   <frame tileid="224" duration="120" />
  </animation>
 </tile>
 <tile id="225">
  <animation>
   <frame tileid="225" duration="120" />
   <frame tileid="226" duration="120" />
   <frame tileid="227" duration="120" />
   <frame tileid="228" duration="120" />
   <frame tileid="229" duration="120" />
   <frame tileid="230" duration="120" />
  </animation>
 </tile>
 <tile id="231">
  <animation>
   <frame tileid="231" duration="120" />
   <frame tileid="232" duration="120" />
   <frame tileid="233" duration="120" />
   <frame tileid="234" duration="120" />
   <frame tileid="235" duration="120" />
   <frame tileid="236" duration="120" />
  </animation>
 </tile>
 <tile id="237">
  <animation>
   <frame tileid="237" duration="120" />
   <frame tileid="238" duration="120" />
   <frame tileid="239" duration="120" />
   <frame tileid="240" duration="120" />
   <frame tileid="241" duration="120" />
   <frame tileid="242" duration="120" />
  </animation>
 </tile>
 <tile id="243">
  <animation>
   <frame tileid="243" duration="120" />
   <frame tileid="244" duration="120" />
   <frame tileid="245" duration="120" />
   <frame tileid="246" duration="120" />
   <frame tileid="247" duration="120" />
   <frame tileid="248" duration="120" />
  </animation>
 </tile>
 <tile id="249">
  <animation>
   <frame tileid="249" duration="120" />
   <frame tileid="250" duration="120" />
   <frame tileid="251" duration="120" />
   <frame tileid="252" duration="120" />
   <frame tileid="253" duration="120" />
   <frame tileid="254" duration="120" />
  </animation>
 </tile>
 <tile id="255">
  <animation>
   <frame tileid="255" duration="120" />
   <frame tileid="256" duration="120" />
   <frame tileid="257" duration="120" />
   <frame tileid="258" duration="120" />
   <frame tileid="259" duration="120" />
   <frame tileid="260" duration="120" />
  </animation>
 </tile>
 <tile id="261">
  <animation>
   <frame tileid="261" duration="120" />
   <frame tileid="262" duration="120" />
   <frame tileid="263" duration="120" />
   <frame tileid="264" duration="120" />
   <frame tileid="265" duration="120" />
   <frame tileid="266" duration="120" />
  </animation>
 </tile>
 <tile id="267">
  <animation>
   <frame tileid="267" duration="120" />
   <frame tileid="268" duration="120" />
   <frame tileid="269" duration="120" />
   <frame tileid="270" duration="120" />
   <frame tileid="271" duration="120" />
   <frame tileid="272" duration="120" />
  </animation>
 </tile>
 <tile id="273">
  <animation>
   <frame tileid="273" duration="120" />
   <frame tileid="274" duration="120" />
   <frame tileid="275" duration="120" />
   <frame tileid="276" duration="120" />
   <frame tileid="277" duration="120" />
   <frame tileid="278" duration="120" />
  </animation>
 </tile>
 <tile id="279">
  <animation>
   <frame tileid="279" duration="120" />
   <frame tileid="280" duration="120" />
   <frame tileid="281" duration="120" />
   <frame tileid="282" duration="120" />
   <frame tileid="283" duration="120" />
   <frame tileid="284" duration="120" />
  </animation>
 </tile>
 <tile id="285">
  <animation>
   <frame tileid="285" duration="120" />
   <frame tileid="286" duration="120" />
   <frame tileid="287" duration="120" />
   <frame tileid="288" duration="120" />
   <frame tileid="289" duration="120" />
   <frame tileid="290" duration="120" />
  </animation>
 </tile>
 <tile id="291">
  <animation>
   <frame tileid="291" duration="120" />
   <frame tileid="292" duration="120" />
   <frame tileid="293" duration="120" />
   <frame tileid="294" duration="120" />
   <frame tileid="295" duration="120" />
   <frame tileid="296" duration="120" />
  </animation>
 </tile>
 <tile id="297">
  <animation>
   <frame tileid="297" duration="120" />
   <frame tileid="298" duration="120" />
   <frame tileid="299" duration="120" />
   <frame tileid="300" duration="120" />
   <frame tileid="301" duration="120" />
   <frame tileid="302" duration="120" />
  </animation>
 </tile>
 <tile id="303">
  <animation>
   <frame tileid="303" duration="120" />
   <frame tileid="304" duration="120" />
   <frame tileid="305" duration="120" />
   <frame tileid="306" duration="120" />
   <frame tileid="307" duration="120" />
   <frame tileid="308" duration="120" />
  </animation>
 </tile>
 <tile id="309">
  <animation>
   <frame tileid="309" duration="120" />
   <frame tileid="310" duration="120" />
   <frame tileid="311" duration="120" />
   <frame tileid="312" duration="120" />
   <frame tileid="313" duration="120" />
   <frame tileid="314" duration="120" />
  </animation>
 </tile>
 <tile id="315">
  <animation>
   <frame tileid="315" duration="120" />
   <frame tileid="316" duration="120" />
   <frame tileid="317" duration="120" />
   <frame tileid="318" duration="120" />
   <frame tileid="319" duration="120" />
   <frame tileid="320" duration="120" />
  </animation>
 </tile>
 <tile id="321">
  <animation>
   <frame tileid="321" duration="120" />
   <frame tileid="322" duration="120" />
   <frame tileid="323" duration="120" />
   <frame tileid="324" duration="120" />
   <frame tileid="325" duration="120" />
   <frame tileid="326" duration="120" />
  </animation>
 </tile>
 <tile id="327">
  <animation>
   <frame tileid="327" duration="120" />
   <frame tileid="328" duration="120" />
   <frame tileid="329" duration="120" />
   <frame tileid="330" duration="120" />
   <frame tileid="331" duration="120" />
   <frame tileid="332" duration="120" />
  </animation>
 </tile>
 <tile id="333">
  <animation>
   <frame tileid="333" duration="120" />
   <frame tileid="334" duration="120" />
   <frame tileid="335" duration="120" />
   <frame tileid="336" duration="120" />
   <frame tileid="337" duration="120" />
   <frame tileid="338" duration="120" />
  </animation>
 </tile>
 <tile id="339">
  <animation>
   <frame tileid="339" duration="120" />
   <frame tileid="340" duration="120" />
   <frame tileid="341" duration="120" />
   <frame tileid="342" duration="120" />
   <frame tileid="343" duration="120" />
   <frame tileid="344" duration="120" />
  </animation>
 </tile>
 <tile id="345">
  <animation>
   <frame tileid="345" duration="120" />
   <frame tileid="346" duration="120" />
   <frame tileid="347" duration="120" />
   <frame tileid="348" duration="120" />
   <frame tileid="349" duration="120" />
   <frame tileid="350" duration="120" />
  </animation>
 </tile>
 <tile id="351">
  <animation>
   <frame tileid="351" duration="120" />
   <frame tileid="352" duration="120" />
   <frame tileid="353" duration="120" />
   <frame tileid="354" duration="120" />
   <frame tileid="355" duration="120" />
   <frame tileid="356" duration="120" />
  </animation>
 </tile>
 <tile id="357">
  <animation>
   <frame tileid="357" duration="120" />
   <frame tileid="358" duration="120" />
   <frame tileid="359" duration="120" />
   <frame tileid="359" duration="120" />
   <frame tileid="359" duration="120" />
   <frame tileid="360" duration="120" />
  </animation>
 </tile>
 <tile id="361">
  <animation>
   <frame tileid="361" duration="120" />
   <frame tileid="362" duration="120" />
   <frame tileid="363" duration="120" />
   <frame tileid="364" duration="120" />
   <frame tileid="365" duration="120" />
   <frame tileid="366" duration="120" />
  </animation>
 </tile>
 <tile id="367">
  <animation>
   <frame tileid="367" duration="120" />
   <frame tileid="368" duration="120" />
   <frame tileid="369" duration="120" />
   <frame tileid="370" duration="120" />
   <frame tileid="371" duration="120" />
   <frame tileid="372" duration="120" />
  </animation>
 </tile>
 <tile id="373">
  <animation>
   <frame tileid="373" duration="120" />
   <frame tileid="374" duration="120" />
   <frame tileid="375" duration="120" />
   <frame tileid="376" duration="120" />
   <frame tileid="377" duration="120" />
   <frame tileid="378" duration="120" />
  </animation>
 </tile>
 <tile id="379">
  <animation>
   <frame tileid="379" duration="120" />
   <frame tileid="380" duration="120" />
   <frame tileid="381" duration="120" />
   <frame tileid="382" duration="120" />
   <frame tileid="383" duration="120" />
   <frame tileid="384" duration="120" />
  </animation>
 </tile>
 <tile id="385">
  <animation>
   <frame tileid="385" duration="120" />
   <frame tileid="386" duration="120" />
   <frame tileid="387" duration="120" />
   <frame tileid="388" duration="120" />
   <frame tileid="389" duration="120" />
   <frame tileid="390" duration="120" />
  </animation>
 </tile>
 <tile id="391">
  <animation>
   <frame tileid="391" duration="120" />
   <frame tileid="392" duration="120" />
   <frame tileid="393" duration="120" />
   <frame tileid="394" duration="120" />
   <frame tileid="395" duration="120" />
   <frame tileid="396" duration="120" />
  </animation>
 </tile>
 <tile id="397">
  <animation>
   <frame tileid="397" duration="120" />
   <frame tileid="398" duration="120" />
   <frame tileid="399" duration="120" />
   <frame tileid="400" duration="120" />
   <frame tileid="401" duration="120" />
   <frame tileid="402" duration="120" />
  </animation>
 </tile>
 <tile id="403">
  <animation>
   <frame tileid="403" duration="120" />
   <frame tileid="404" duration="120" />
   <frame tileid="405" duration="120" />
   <frame tileid="406" duration="120" />
   <frame tileid="407" duration="120" />
   <frame tileid="408" duration="120" />
  </animation>
 </tile>
 <tile id="409">
  <animation>
   <frame tileid="409" duration="120" />
   <frame tileid="410" duration="120" />
   <frame tileid="411" duration="120" />
   <frame tileid="412" duration="120" />
   <frame tileid="412" duration="120" />
   <frame tileid="413" duration="120" />
  </animation>
 </tile>
 <tile id="414">
  <animation>
   <frame tileid="414" duration="120" />
   <frame tileid="415" duration="120" />
   <frame tileid="416" duration="120" />
   <frame tileid="417" duration="120" />
   <frame tileid="418" duration="120" />
   <frame tileid="419" duration="120" />
  </animation>
 </tile>
 <tile id="420">
  <animation>
   <frame tileid="420" duration="120" />
   <frame tileid="421" duration="120" />
   <frame tileid="422" duration="120" />
   <frame tileid="423" duration="120" />
   <frame tileid="424" duration="120" />
   <frame tileid="425" duration="120" />
  </animation>
 </tile>
 <tile id="426">
  <animation>
   <frame tileid="426" duration="120" />
   <frame tileid="427" duration="120" />
   <frame tileid="428" duration="120" />
   <frame tileid="429" duration="120" />
   <frame tileid="430" duration="120" />
   <frame tileid="431" duration="120" />
  </animation>
 </tile>
 <tile id="432">
  <animation>
   <frame tileid="432" duration="120" />
   <frame tileid="433" duration="120" />
   <frame tileid="434" duration="120" />
   <frame tileid="435" duration="120" />
   <frame tileid="436" duration="120" />
   <frame tileid="437" duration="120" />
  </animation>
 </tile>
 <tile id="438">
  <animation>
   <frame tileid="438" duration="120" />
   <frame tileid="439" duration="120" />
   <frame tileid="440" duration="120" />
   <frame tileid="441" duration="120" />
   <frame tileid="442" duration="120" />
   <frame tileid="443" duration="120" />
  </animation>
 </tile>
 <tile id="444">
  <animation>
   <frame tileid="444" duration="120" />
   <frame tileid="445" duration="120" />
   <frame tileid="446" duration="120" />
   <frame tileid="447" duration="120" />
   <frame tileid="448" duration="120" />
   <frame tileid="449" duration="120" />
  </animation>
 </tile>
 <tile id="450">
  <animation>
   <frame tileid="450" duration="120" />
   <frame tileid="451" duration="120" />
   <frame tileid="452" duration="120" />
   <frame tileid="453" duration="120" />
   <frame tileid="454" duration="120" />
   <frame tileid="455" duration="120" />
  </animation>
 </tile>
 <tile id="457">
  <animation>
   <frame tileid="457" duration="120" />
   <frame tileid="458" duration="120" />
   <frame tileid="459" duration="120" />
   <frame tileid="460" duration="120" />
   <frame tileid="461" duration="120" />
   <frame tileid="462" duration="120" />
  </animation>
 </tile>
 <tile id="463">
  <animation>
   <frame tileid="463" duration="120" />
   <frame tileid="464" duration="120" />
   <frame tileid="465" duration="120" />
   <frame tileid="466" duration="120" />
   <frame tileid="467" duration="120" />
   <frame tileid="468" duration="120" />
  </animation>
 </tile>
 <tile id="469">
  <animation>
   <frame tileid="469" duration="120" />
   <frame tileid="470" duration="120" />
   <frame tileid="471" duration="120" />
   <frame tileid="471" duration="120" />
   <frame tileid="472" duration="120" />
   <frame tileid="473" duration="120" />
  </animation>
 </tile>
 <tile id="475">
  <animation>
   <frame tileid="475" duration="120" />
   <frame tileid="476" duration="120" />
   <frame tileid="477" duration="120" />
   <frame tileid="478" duration="120" />
   <frame tileid="479" duration="120" />
   <frame tileid="480" duration="120" />
  </animation>
 </tile>
 <tile id="481">
  <animation>
   <frame tileid="481" duration="120" />
   <frame tileid="482" duration="120" />
   <frame tileid="483" duration="120" />
   <frame tileid="484" duration="120" />
   <frame tileid="485" duration="120" />
   <frame tileid="486" duration="120" />
  </animation>
 </tile>
 <tile id="490">
  <animation>
   <frame tileid="490" duration="120" />
   <frame tileid="491" duration="120" />
   <frame tileid="492" duration="120" />
   <frame tileid="493" duration="120" />
   <frame tileid="494" duration="120" />
   <frame tileid="495" duration="120" />
  </animation>
 </tile>
 <tile id="496">
  <animation>
   <frame tileid="496" duration="120" />
   <frame tileid="497" duration="120" />
   <frame tileid="498" duration="120" />
   <frame tileid="499" duration="120" />
   <frame tileid="500" duration="120" />
   <frame tileid="501" duration="120" />
  </animation>
 </tile>
 <tile id="505">
  <animation>
   <frame tileid="505" duration="120" />
   <frame tileid="506" duration="120" />
   <frame tileid="507" duration="120" />
   <frame tileid="508" duration="120" />
   <frame tileid="509" duration="120" />
   <frame tileid="510" duration="120" />
  </animation>
 </tile>
 <tile id="511">
  <animation>
   <frame tileid="511" duration="120" />
   <frame tileid="512" duration="120" />
   <frame tileid="513" duration="120" />
   <frame tileid="514" duration="120" />
   <frame tileid="515" duration="120" />
   <frame tileid="516" duration="120" />
  </animation>
 </tile>
 <tile id="520">
  <animation>
   <frame tileid="520" duration="120" />
   <frame tileid="521" duration="120" />
   <frame tileid="522" duration="120" />
   <frame tileid="523" duration="120" />
   <frame tileid="524" duration="120" />
   <frame tileid="525" duration="120" />
  </animation>
 </tile>
 <tile id="526">
  <animation>
   <frame tileid="526" duration="120" />
   <frame tileid="527" duration="120" />
   <frame tileid="528" duration="120" />
   <frame tileid="529" duration="120" />
   <frame tileid="530" duration="120" />
   <frame tileid="531" duration="120" />
  </animation>
 </tile>
 <tile id="532">
  <animation>
   <frame tileid="532" duration="120" />
   <frame tileid="533" duration="120" />
   <frame tileid="534" duration="120" />
   <frame tileid="535" duration="120" />
   <frame tileid="536" duration="120" />
   <frame tileid="537" duration="120" />
  </animation>
 </tile>
 <tile id="538">
  <animation>
   <frame tileid="538" duration="120" />
   <frame tileid="539" duration="120" />
   <frame tileid="540" duration="120" />
   <frame tileid="541" duration="120" />
   <frame tileid="542" duration="120" />
   <frame tileid="543" duration="120" />
  </animation>
 </tile>
 <tile id="544">
  <animation>
   <frame tileid="544" duration="120" />
   <frame tileid="545" duration="120" />
   <frame tileid="546" duration="120" />
   <frame tileid="547" duration="120" />
   <frame tileid="548" duration="120" />
   <frame tileid="549" duration="120" />
  </animation>
 </tile>
 <tile id="550">
  <animation>
   <frame tileid="550" duration="120" />
   <frame tileid="551" duration="120" />
   <frame tileid="552" duration="120" />
   <frame tileid="553" duration="120" />
   <frame tileid="554" duration="120" />
   <frame tileid="555" duration="120" />
  </animation>
 </tile>
 <tile id="556">
  <animation>
   <frame tileid="556" duration="120" />
   <frame tileid="557" duration="120" />
   <frame tileid="558" duration="120" />
   <frame tileid="559" duration="120" />
   <frame tileid="560" duration="120" />
   <frame tileid="561" duration="120" />
  </animation>
 </tile>
 <tile id="562">
  <animation>
   <frame tileid="562" duration="120" />
   <frame tileid="563" duration="120" />
   <frame tileid="564" duration="120" />
   <frame tileid="565" duration="120" />
   <frame tileid="566" duration="120" />
   <frame tileid="567" duration="120" />
  </animation>
 </tile>
 <tile id="568">
  <animation>
   <frame tileid="568" duration="120" />
   <frame tileid="569" duration="120" />
   <frame tileid="570" duration="120" />
   <frame tileid="571" duration="120" />
   <frame tileid="572" duration="120" />
   <frame tileid="573" duration="120" />
  </animation>
 </tile>
 <tile id="574">
  <animation>
   <frame tileid="574" duration="120" />
   <frame tileid="575" duration="120" />
   <frame tileid="576" duration="120" />
   <frame tileid="577" duration="120" />
   <frame tileid="578" duration="120" />
   <frame tileid="579" duration="120" />
  </animation>
 </tile>
 <tile id="580">
  <animation>
   <frame tileid="580" duration="120" />
   <frame tileid="581" duration="120" />
   <frame tileid="582" duration="120" />
   <frame tileid="583" duration="120" />
   <frame tileid="584" duration="120" />
   <frame tileid="585" duration="120" />
  </animation>
 </tile>
 <tile id="586">
  <animation>
   <frame tileid="586" duration="120" />
   <frame tileid="587" duration="120" />
   <frame tileid="588" duration="120" />
   <frame tileid="589" duration="120" />
   <frame tileid="590" duration="120" />
   <frame tileid="591" duration="120" />
  </animation>
 </tile>
 <tile id="592">
  <animation>
   <frame tileid="592" duration="120" />
   <frame tileid="593" duration="120" />
   <frame tileid="592" duration="120" />
   <frame tileid="592" duration="120" />
   <frame tileid="592" duration="120" />
   <frame tileid="592" duration="120" />
  </animation>
 </tile>
 <tile id="594">
  <animation>
   <frame tileid="594" duration="120" />
   <frame tileid="595" duration="120" />
   <frame tileid="596" duration="120" />
   <frame tileid="597" duration="120" />
   <frame tileid="598" duration="120" />
   <frame tileid="599" duration="120" />
  </animation>
 </tile>
 <tile id="600">
  <animation>
   <frame tileid="600" duration="120" />
   <frame tileid="601" duration="120" />
   <frame tileid="602" duration="120" />
   <frame tileid="603" duration="120" />
   <frame tileid="604" duration="120" />
   <frame tileid="605" duration="120" />
  </animation>
 </tile>
 <tile id="606">
  <animation>
   <frame tileid="606" duration="120" />
   <frame tileid="607" duration="120" />
   <frame tileid="608" duration="120" />
   <frame tileid="606" duration="120" />
   <frame tileid="606" duration="120" />
   <frame tileid="606" duration="120" />
  </animation>
 </tile>
 <tile id="609">
  <animation>
   <frame tileid="609" duration="120" />
   <frame tileid="610" duration="120" />
   <frame tileid="611" duration="120" />
   <frame tileid="612" duration="120" />
   <frame tileid="613" duration="120" />
   <frame tileid="614" duration="120" />
  </animation>
 </tile>
 <tile id="615">
  <animation>
   <frame tileid="615" duration="120" />
   <frame tileid="616" duration="120" />
   <frame tileid="617" duration="120" />
   <frame tileid="618" duration="120" />
   <frame tileid="619" duration="120" />
   <frame tileid="620" duration="120" />
  </animation>
 </tile>
 <tile id="621">
  <animation>
   <frame tileid="621" duration="120" />
   <frame tileid="622" duration="120" />
   <frame tileid="623" duration="120" />
   <frame tileid="624" duration="120" />
   <frame tileid="625" duration="120" />
   <frame tileid="626" duration="120" />
  </animation>
 </tile>
 <tile id="627">
  <animation>
   <frame tileid="627" duration="120" />
   <frame tileid="628" duration="120" />
   <frame tileid="629" duration="120" />
   <frame tileid="630" duration="120" />
   <frame tileid="631" duration="120" />
   <frame tileid="632" duration="120" />
  </animation>
 </tile>
 <tile id="633">
  <animation>
   <frame tileid="633" duration="120" />
   <frame tileid="634" duration="120" />
   <frame tileid="635" duration="120" />
   <frame tileid="636" duration="120" />
   <frame tileid="637" duration="120" />
   <frame tileid="638" duration="120" />
  </animation>
 </tile>
 <tile id="639">
  <animation>
   <frame tileid="639" duration="120" />
   <frame tileid="640" duration="120" />
   <frame tileid="641" duration="120" />
   <frame tileid="642" duration="120" />
   <frame tileid="643" duration="120" />
   <frame tileid="644" duration="120" />
  </animation>
 </tile>
 <tile id="645">
  <animation>
   <frame tileid="645" duration="120" />
   <frame tileid="646" duration="120" />
   <frame tileid="647" duration="120" />
   <frame tileid="648" duration="120" />
   <frame tileid="649" duration="120" />
   <frame tileid="650" duration="120" />
  </animation>
 </tile>
 <tile id="651">
  <animation>
   <frame tileid="651" duration="120" />
   <frame tileid="652" duration="120" />
   <frame tileid="653" duration="120" />
   <frame tileid="654" duration="120" />
   <frame tileid="655" duration="120" />
   <frame tileid="656" duration="120" />
  </animation>
 </tile>
 <tile id="657">
  <animation>
   <frame tileid="657" duration="120" />
   <frame tileid="658" duration="120" />
   <frame tileid="659" duration="120" />
   <frame tileid="660" duration="120" />
   <frame tileid="661" duration="120" />
   <frame tileid="662" duration="120" />
  </animation>
 </tile>
 <tile id="663">
  <animation>
   <frame tileid="663" duration="120" />
   <frame tileid="664" duration="120" />
   <frame tileid="665" duration="120" />
   <frame tileid="666" duration="120" />
   <frame tileid="667" duration="120" />
   <frame tileid="668" duration="120" />
  </animation>
 </tile>
 <tile id="669">
  <animation>
   <frame tileid="669" duration="120" />
   <frame tileid="670" duration="120" />
   <frame tileid="671" duration="120" />
   <frame tileid="672" duration="120" />
   <frame tileid="673" duration="120" />
   <frame tileid="674" duration="120" />
  </animation>
 </tile>
 <tile id="675">
  <animation>
   <frame tileid="675" duration="120" />
   <frame tileid="676" duration="120" />
   <frame tileid="677" duration="120" />
   <frame tileid="678" duration="120" />
   <frame tileid="679" duration="120" />
   <frame tileid="680" duration="120" />
  </animation>
 </tile>
 <tile id="681">
  <animation>
   <frame tileid="681" duration="120" />
   <frame tileid="682" duration="120" />
   <frame tileid="683" duration="120" />
   <frame tileid="684" duration="120" />
   <frame tileid="685" duration="120" />
   <frame tileid="686" duration="120" />
  </animation>
 </tile>
 <tile id="687">
  <animation>
   <frame tileid="687" duration="120" />
   <frame tileid="688" duration="120" />
   <frame tileid="689" duration="120" />
   <frame tileid="690" duration="120" />
   <frame tileid="691" duration="120" />
   <frame tileid="692" duration="120" />
  </animation>
 </tile>
 <tile id="693">
  <animation>
   <frame tileid="693" duration="120" />
   <frame tileid="694" duration="120" />
   <frame tileid="695" duration="120" />
   <frame tileid="696" duration="120" />
   <frame tileid="697" duration="120" />
   <frame tileid="698" duration="120" />
  </animation>
 </tile>
 <tile id="699">
  <animation>
   <frame tileid="699" duration="120" />
   <frame tileid="700" duration="120" />
   <frame tileid="701" duration="120" />
   <frame tileid="702" duration="120" />
   <frame tileid="703" duration="120" />
   <frame tileid="704" duration="120" />
  </animation>
 </tile>
</tileset>
