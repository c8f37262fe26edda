"""Each language's plural rules and own name. Written by tools/make_cldr_table.py.

The data is from version 49 of the Unicode Common Locale Data Repository (CLDR), by way of Babel.
Copyright © Unicode, Inc. Used under the Unicode License v3: https://www.unicode.org/license.txt

A row is some languages, then ": ", and what they have. Rules are as in Unicode Technical Standard #35.
"""

CARDINALS = """\
aa ab ady agq ann apc arn ary ba bas bew bgc bgn blt bm bo bqi brh bss bua byn cad cch ccp cho cic co cop cu
    dav dje dua dyo dz ebu ewo frr gaa gez gn guz hnj hrx ht id ig ii in isv ja jbo jv kaa kam kbd kde kea kek
    ken kgp khq ki kln km ko kpe ksf kxv la lkt lmo lo lrc ltg lu luo luy lzz mai mdf mer mfe mgh mhn mi mic
    mni moh mrh ms mua mus mww my myv mzn nds nmg nqo nus nv oc oka osa pi pis pms qu quc raj rhg rif rn rw sa
    sah sbp ses sg shn sid skr su sus suz szl th to tok tpi trv trw tt twq tyv vai vmw wal wbp wo xdq xnr yav
    yo yrl yue za zgh zh:
af an asa az bal bem bez bg brx ce cgg chr ckb dv ee el eo eu fo fur gsw ha haw hu jgo jmc ka kaj kcg kk kkj
    kl ks ksb ku ky lb lg mas mgo ml mn mr nb nd ne nn nnh no nr ny nyn om or os pap ps rm rof rwk saq sd sdh
    seh sn so sq ss ssy st syr ta te teo tig tk tn tr ts ug uz ve vo vun wae xh xog: one if n=1
ak bho csw ln mg nso pa ti wa: one if n=0..1
am as bn doi fa gu hi kn kok pcm tg vi zu: one if i=0 or n=1
ar: few if n%100=3..10; many if n%100=11..99; one if n=1; two if n=2; zero if n=0
ast de en et fi fy ia ie io ji lij nl sc sv sw ur yi: one if i=1 and v=0
be: few if n%10=2..4 and n%100!=12..14; many if n%10=0 or n%10=5..9 or n%100=11..14; one if n%10=1 and
    n%100!=11
blo cv ksh: one if n=1; zero if n=0
br: few if n%10=3..4,9 and n%100!=10..19,70..79,90..99; many if n!=0 and n%1000000=0; one if n%10=1 and
    n%100!=11,71,91; two if n%10=2 and n%100!=12,72,92
bs hr sh sr: few if v=0 and i%10=2..4 and i%100!=12..14 or f%10=2..4 and f%100!=12..14; one if v=0 and i%10=1
    and i%100!=11 or f%10=1 and f%100!=11
ca gl it lld pt_AO pt_CH pt_CV pt_GQ pt_GW pt_LU pt_MO pt_MZ pt_PT pt_ST pt_TL scn vec: many if e=0 and i!=0
    and i%1000000=0 and v=0 or e!=0..5; one if i=1 and v=0
ceb fil tl: one if v=0 and i=1,2,3 or v=0 and i%10!=4,6,9 or v!=0 and f%10!=4,6,9
cs sk: few if i=2..4 and v=0; many if v!=0; one if i=1 and v=0
cy: few if n=3; many if n=6; one if n=1; two if n=2; zero if n=0
da: one if n=1 or t!=0 and i=0,1
dsb hsb: few if v=0 and i%100=3..4 or f%100=3..4; one if v=0 and i%100=1 or f%100=1; two if v=0 and i%100=2 or
    f%100=2
es: many if e=0 and i!=0 and i%1000000=0 and v=0 or e!=0..5; one if n=1
ff hy kab: one if i=0,1
fr pt: many if e=0 and i!=0 and i%1000000=0 and v=0 or e!=0..5; one if i=0..1
ga: few if n=3..6; many if n=7..10; one if n=1; two if n=2
gd: few if n=3..10,13..19; one if n=1,11; two if n=2,12
gv: few if v=0 and i%100=0,20,40,60,80; many if v!=0; one if v=0 and i%10=1; two if v=0 and i%10=2
he iw: one if i=1 and v=0 or i=0 and v!=0; two if i=2 and v=0
is: one if t=0 and i%10=1 and i%100!=11 or t%10=1 and t%100!=11
iu naq sat se sma smj smn sms: one if n=1; two if n=2
kw: few if n%100=3,23,43,63,83; many if n!=1 and n%100=1,21,41,61,81; one if n=1; two if n%100=2,22,42,62,82
    or n%1000=0 and n%100000=1000..20000,40000,60000,80000 or n!=0 and n%1000000=100000; zero if n=0
lag: one if i=0,1 and n!=0; zero if n=0
lt: few if n%10=2..9 and n%100!=11..19; many if f!=0; one if n%10=1 and n%100!=11..19
lv prg: one if n%10=1 and n%100!=11 or v=2 and f%10=1 and f%100!=11 or v!=2 and f%10=1; zero if n%10=0 or
    n%100=11..19 or v=2 and f%100=11..19
mk: one if v=0 and i%10=1 and i%100!=11 or f%10=1 and f%100!=11
mo ro: few if v!=0 or n=0 or n!=1 and n%100=1..19; one if i=1 and v=0
mt: few if n=0 or n%100=3..10; many if n%100=11..19; one if n=1; two if n=2
pl: few if v=0 and i%10=2..4 and i%100!=12..14; many if v=0 and i!=1 and i%10=0..1 or v=0 and i%10=5..9 or v=0
    and i%100=12..14; one if i=1 and v=0
ru uk: few if v=0 and i%10=2..4 and i%100!=12..14; many if v=0 and i%10=0 or v=0 and i%10=5..9 or v=0 and
    i%100=11..14; one if v=0 and i%10=1 and i%100!=11
sgs: few if n!=2 and n%10=2..9 and n%100!=11..19; many if f!=0; one if n%10=1 and n%100!=11; two if n=2
shi: few if n=2..10; one if i=0 or n=1
si: one if n=0,1 or i=0 and f=1
sl: few if v=0 and i%100=3..4 or v!=0; one if v=0 and i%100=1; two if v=0 and i%100=2
tzm: one if n=0..1 or n=11..99
"""

ORDINALS = """\
aa ab ady agq ak am an ann apc ar arn ary asa ast ba bas bem bew bez bgc bgn bho blt bm bo bqi br brh brx bs
    bss bua byn cad cch ccp ce ceb cgg cho chr cic ckb co cop cs csw cu cv da dav de dje doi dsb dua dv dyo dz
    ebu ee el eo et eu ewo fa ff fi fo frr fur fy gaa gez gl gn gsw guz gv ha haw he hnj hr hrx hsb ht ia id
    ie ig ii in io is isv iu iw ja jbo jgo ji jmc jv kaa kab kaj kam kbd kcg kde kea kek ken kgp khq ki kkj kl
    kln km kn ko kpe ks ksb ksf ksh ku kxv ky la lag lb lg lkt lmo ln lrc lt ltg lu luo luy lv lzz mai mas mdf
    mer mfe mg mgh mgo mhn mi mic ml mn mni moh mrh mt mua mus mww my myv mzn naq nb nd nds nl nmg nn nnh no
    nqo nr nso nus nv ny nyn oc oka om os osa pa pap pcm pi pis pl pms prg ps pt qu quc raj rhg rif rm rn rof
    ru rw rwk sa sah saq sat sbp sd sdh se seh ses sg sgs sh shi shn si sid sk skr sl sma smj smn sms sn so sr
    ss ssy st su sus suz sw syr szl ta te teo tg th ti tig tn to tok tpi tr trv trw ts tt twq tyv tzm ug ur uz
    vai ve vmw vo vun wa wae wal wbp wo xdq xh xnr xog yav yi yo yrl yue za zgh zh zu:
af: few if i%100=2..19
as bn: few if n=4; many if n=6; one if n=1,5,7,8,9,10; two if n=2,3
az: few if i%10=3,4 or i%1000=100,200,300,400,500,600,700,800,900; many if i=0 or i%10=6 or i%100=40,60,90;
    one if i%10=1,2,5,7,8 or i%100=20,50,70,80
bal fil fr ga hy lo mo ms ro tl vi: one if n=1
be: few if n%10=2,3 and n%100!=12,13
bg: few if i%10=3,4 and i%100!=13,14; one if i%10=1 and i%100!=11; two if i%10=2 and i%100!=12
blo: few if i=2,3,4,5,6; one if i=1; zero if i=0
ca: few if n=4; one if n=1,3; two if n=2
cy: few if n=3,4; many if n=5,6; one if n=1; two if n=2; zero if n=0,7,8,9
en: few if n%10=3 and n%100!=13; one if n%10=1 and n%100!=11; two if n%10=2 and n%100!=12
es: one if n%10=1,3 and n%100!=11
gd: few if n=3,13; one if n=1,11; two if n=2,12
gu hi: few if n=4; many if n=6; one if n=1; two if n=2,3
hu: one if n=1,5
it lld sc vec: many if n=11,8,80,800
ka: many if i=0 or i%100=2..20,40,60,80; one if i=1
kk: many if n%10=6 or n%10=9 or n%10=0 and n!=0
kok mr: few if n=4; one if n=1; two if n=2,3
kw: many if n=5 or n%100=5; one if n=1..4 or n%100=1..4,21..24,41..44,61..64,81..84
lij scn: many if n=11,8,80..89,800..899
mk: many if i%10=7,8 and i%100!=17,18; one if i%10=1 and i%100!=11; two if i%10=2 and i%100!=12
ne: one if n=1..4
or: few if n=4; many if n=6; one if n=1,5,7..9; two if n=2,3
sq: many if n%10=4 and n%100!=14; one if n=1
sv: one if n%10=1,2 and n%100!=11,12
tk: few if n%10=6,9 or n=10
uk: few if n%10=3 and n%100!=13
"""

GETTEXT = """\
aa ab ady agq ann apc arn ary ba bas bew bgc bgn blt bm bo bqi brh bss bua byn cad cch ccp cho cic co cop cu
    dav dje dua dyo dz ebu ewo frr gaa gez gn guz hnj hrx ht id ig ii in isv ja jbo jv kaa kam kbd kde kea kek
    ken kgp khq ki kln km ko kpe ksf kxv la lkt lmo lo lrc ltg lu luo luy lzz mai mdf mer mfe mgh mhn mi mic
    mni moh mrh ms mua mus mww my myv mzn nds nmg nqo nus nv oc oka osa pi pis pms qu quc raj rhg rif rn rw sa
    sah sbp ses sg shn sid skr su sus suz szl th to tok tpi trv trw tt twq tyv vai vmw wal wbp wo xdq xnr yav
    yo yrl yue za zgh zh: other by 0
af an asa ast az bal bem bez bg brx ce cgg chr ckb da de dv ee el en eo et eu fi fo fur fy gsw ha haw hu ia ie
    io jgo ji jmc ka kaj kcg kk kkj kl ks ksb ku ky lb lg lij mas mgo ml mn mr nb nd ne nl nn nnh no nr ny nyn
    om or os pap ps rm rof rwk saq sc sd sdh seh sn so sq ss ssy st sv sw syr ta te teo tig tk tn tr ts ug ur
    uz ve vo vun wae xh xog yi: one other by (n != 1)
ak am as bho bn csw doi fa ff gu hi hy kab kn kok ln mg nso pa pcm si tg ti vi wa zu: one other by (n > 1)
ar: zero one two few many other by (n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 &&
    n%100<=99 ? 4 : 5)
be ru uk: one few many by (n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)
blo cv ksh: zero one other by (n==0 ? 0 : n==1 ? 1 : 2)
br: one two few many other by (n%10==1 && n%100!=11 && n%100!=71 && n%100!=91 ? 0 : n%10==2 && n%100!=12 &&
    n%100!=72 && n%100!=92 ? 1 : (n%10>=3 && n%10<=4 || n%10==9) && (n%100<10 || n%100>19) && (n%100<70 ||
    n%100>79) && (n%100<90 || n%100>99) ? 2 : n!=0 && n%1000000==0 ? 3 : 4)
bs hr sh sr: one few other by (n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 :
    2)
ca es gl it lld pt_AO pt_CH pt_CV pt_GQ pt_GW pt_LU pt_MO pt_MZ pt_PT pt_ST pt_TL scn vec: one many other by
    (n==1 ? 0 : n!=0 && n%1000000==0 ? 1 : 2)
ceb fil tl: one other by ((n==1 || n==2 || n==3) || n%10!=4 && n%10!=6 && n%10!=9 ? 0 : 1)
cs sk: one few other by (n==1 ? 0 : n>=2 && n<=4 ? 1 : 2)
cy: zero one two few many other by (n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n==3 ? 3 : n==6 ? 4 : 5)
dsb hsb sl: one two few other by (n%100==1 ? 0 : n%100==2 ? 1 : n%100>=3 && n%100<=4 ? 2 : 3)
fr pt: one many other by (n>=0 && n<=1 ? 0 : n!=0 && n%1000000==0 ? 1 : 2)
ga: one two few many other by (n==1 ? 0 : n==2 ? 1 : n>=3 && n<=6 ? 2 : n>=7 && n<=10 ? 3 : 4)
gd: one two few other by ((n==1 || n==11) ? 0 : (n==2 || n==12) ? 1 : (n>=3 && n<=10 || n>=13 && n<=19) ? 2 :
    3)
gv: one two few other by (n%10==1 ? 0 : n%10==2 ? 1 : (n%100==0 || n%100==20 || n%100==40 || n%100==60 ||
    n%100==80) ? 2 : 3)
he iu iw naq sat se sma smj smn sms: one two other by (n==1 ? 0 : n==2 ? 1 : 2)
is mk: one other by (n%10==1 && n%100!=11 ? 0 : 1)
kw: zero one two few many other by (n==0 ? 0 : n==1 ? 1 : (n%100==2 || n%100==22 || n%100==42 || n%100==62 ||
    n%100==82) || n%1000==0 && (n%100000>=1000 && n%100000<=20000 || n%100000==40000 || n%100000==60000 ||
    n%100000==80000) || n!=0 && n%1000000==100000 ? 2 : (n%100==3 || n%100==23 || n%100==43 || n%100==63 ||
    n%100==83) ? 3 : n!=1 && (n%100==1 || n%100==21 || n%100==41 || n%100==61 || n%100==81) ? 4 : 5)
lag: zero one other by (n==0 ? 0 : (n==0 || n==1) && n!=0 ? 1 : 2)
lt: one few other by (n%10==1 && (n%100<11 || n%100>19) ? 0 : n%10>=2 && n%10<=9 && (n%100<11 || n%100>19) ? 1
    : 2)
lv prg: zero one other by (n%10==0 || n%100>=11 && n%100<=19 ? 0 : n%10==1 && n%100!=11 ? 1 : 2)
mo ro: one few other by (n==1 ? 0 : n==0 || n!=1 && n%100>=1 && n%100<=19 ? 1 : 2)
mt: one two few many other by (n==1 ? 0 : n==2 ? 1 : n==0 || n%100>=3 && n%100<=10 ? 2 : n%100>=11 &&
    n%100<=19 ? 3 : 4)
pl: one few many by (n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)
sgs: one two few other by (n%10==1 && n%100!=11 ? 0 : n==2 ? 1 : n!=2 && n%10>=2 && n%10<=9 && (n%100<11 ||
    n%100>19) ? 2 : 3)
shi: one few other by (n==0 || n==1 ? 0 : n>=2 && n<=10 ? 1 : 2)
tzm: one other by (n>=0 && n<=1 || n>=11 && n<=99 ? 0 : 1)
"""

NAMES = """\
aa=Qafar; ab=Аԥсшәа; ady=Адыгабзэ; af=Afrikaans; agq=Aghem; ak=Akan; am=አማርኛ; an=Aragonés; ann=Obolo;
    apc=العامية; ar=العربية; arn=Mapudungun; as=অসমীয়া; asa=Kipare; ast=Asturianu; az=Azərbaycan; ba=Башҡорт;
    bal=بلۆچی; bas=Ɓàsàa; be=Беларуская; bem=Ichibemba; bew=Betawi; bez=Hibena; bg=Български; bgc=हरियाणवी;
    bgn=بلوچی (رخشانی); bho=भोजपुरी; blo=Anii kagɩja; blt=ꪼꪕꪒꪾ; bm=Bamanakan; bn=বাংলা; bo=བོད་སྐད་; bqi=لوری
    بختیاری; br=Brezhoneg; brh=براہوئی; brx=बर’; bs=Bosanski; bss=Akoose; bua=Буряад; byn=ብሊን; ca=Català;
    cad=Caddo; cch=Atsam; ccp=𑄌𑄋𑄴𑄟𑄳𑄦; ce=Нохчийн; ceb=Cebuano; cgg=Rukiga; cho=Chahta; chr=ᏣᎳᎩ;
    cic=Chikashshanompaʼ; ckb=کوردیی ناوەندی; co=Corsu; cop=Ϯⲙⲉⲧⲣⲉⲙⲛ̀ⲭⲏⲙⲓ; cs=Čeština; csw=ᓀᐦᐃᓇᐍᐏᐣ;
    cu=Церковнослове́нскїй; cv=Чӑваш чӗлхи; cy=Cymraeg; da=Dansk; dav=Kitaita; de=Deutsch; dje=Zarmaciine;
    doi=डोगरी; dsb=Dolnoserbšćina; dua=Duálá; dv=ދިވެހިބަސް; dyo=Joola; dz=རྫོང་ཁ; ebu=Kĩembu; ee=Eʋegbe;
    el=Ελληνικά; en=English; eo=Esperanto; es=Español; et=Eesti; eu=Euskara; ewo=Ewondo; fa=فارسی; ff=Pulaar;
    fi=Suomi; fil=Filipino; fo=Føroyskt; fr=Français; frr=Nordfriisk; fur=Furlan; fy=Frysk; ga=Gaeilge;
    gaa=Gã; gd=Gàidhlig; gez=ግዕዝኛ; gl=Galego; gn=Avañe’ẽ; gsw=Schwiizertüütsch; gu=ગુજરાતી; guz=Ekegusii;
    gv=Gaelg; ha=Hausa; haw=ʻŌlelo Hawaiʻi; he=עברית; hi=हिन्दी; hnj=𞄀𞄄𞄰𞄩𞄍𞄜𞄰; hr=Hrvatski; hrx=Hunsrückisch;
    hsb=Hornjoserbšćina; ht=Kreyòl Ayisyen; hu=Magyar; hy=Հայերեն; ia=Interlingua; id=Indonesia;
    ie=Interlingue; ig=Asụsụ Igbo; ii=ꆈꌠꉙ; in=Indonesia; io=Ido; is=Íslenska; isv=Medžuslovjansky;
    it=Italiano; iu=ᐃᓄᒃᑎᑐᑦ; iw=עברית; ja=日本語; jbo=La .lojban.; jgo=Ndaꞌa; ji=ייִדיש; jmc=Kimachame; jv=Jawa;
    ka=ქართული; kaa=Қарақалпақша; kab=Taqbaylit; kaj=Kaje; kam=Kikamba; kbd=Къэбэрдеибзэ; kcg=Katab;
    kde=Chimakonde; kea=Kabuverdianu; kek=Qʼeqchiʼ; ken=Kɛnyaŋ; kgp=Kanhgág; khq=Koyra ciini; ki=Gĩgĩkũyũ;
    kk=Қазақ тілі; kkj=Kakɔ; kl=Kalaallisut; kln=Kalenjin; km=ខ្មែរ; kn=ಕನ್ನಡ; ko=한국어; kok=कोंकणी; kpe=Kpɛlɛɛ;
    ks=کٲشُر; ksb=Kishambaa; ksf=Rikpa; ksh=Kölsch; ku=Kurdî (kurmancî); kw=Kernewek; kxv=Kuvi; ky=Кыргызча;
    la=Latina; lag=Kɨlaangi; lb=Lëtzebuergesch; lg=Luganda; lij=Ligure; lkt=Lakȟólʼiyapi; lld=Ladin;
    lmo=Lombard; ln=Lingála; lo=ລາວ; lrc=لۊری شومالی; lt=Lietuvių; ltg=Latgalīšu; lu=Tshiluba; luo=Dholuo;
    luy=Luluhia; lv=Latviešu; lzz=Lazuri; mai=मैथिली; mas=Maa; mdf=Мокшень кяль; mer=Kĩmĩrũ; mfe=Kreol
    morisien; mg=Malagasy; mgh=Makua; mgo=Metaʼ; mi=Māori; mic=Lʼnuiʼsuti; mk=Македонски; ml=മലയാളം;
    mn=Монгол; mni=মৈতৈলোন্; mo=Română; moh=Kanienʼkéha; mr=मराठी; mrh=Mara; ms=Melayu; mt=Malti; mua=MUNDAŊ;
    mus=Mvskoke; my=မြန်မာ; myv=Эрзянь кель; mzn=مازرونی; naq=Khoekhoegowab; nb=Norsk bokmål; nd=IsiNdebele;
    nds=Neddersass’sch; ne=नेपाली; nl=Nederlands; nmg=Kwasio; nn=Norsk nynorsk; nnh=Shwóŋò ngiembɔɔn;
    no=Norsk; nqo=ߒߞߏ; nr=IsiNdebele; nso=Sesotho sa Leboa; nus=Thok Nath; nv=Diné Bizaad; ny=Nyanja;
    nyn=Runyankore; oc=Occitan; oka=N̓səl̓xcin̓; om=Oromoo; or=ଓଡ଼ିଆ; os=Ирон; osa=𐓏𐓘𐓻𐓘𐓻𐓟; pa=ਪੰਜਾਬੀ;
    pap=Papiamentu; pcm=Naijíriá Píjin; pis=Pijin; pl=Polski; pms=Piemontèis; prg=Prūsiskan; ps=پښتو;
    pt=Português; qu=Runasimi; quc=Kʼicheʼ; raj=राजस्थानी; rhg=𐴌𐴗𐴥𐴝𐴙𐴚𐴒𐴙𐴝; rif=Tarifit; rm=Rumantsch;
    rn=Ikirundi; ro=Română; rof=Kihorombo; ru=Русский; rw=Ikinyarwanda; rwk=Kiruwa; sa=संस्कृत भाषा; sah=Саха
    тыла; saq=Kisampur; sat=ᱥᱟᱱᱛᱟᱲᱤ; sbp=Ishisangu; sc=Sardu; scn=Sicilianu; sd=سنڌي; sdh=کوردی خوارگ;
    se=Davvisámegiella; seh=Sena; ses=Koyraboro senni; sg=Sängö; sh=Српски; shi=ⵜⴰⵛⵍⵃⵉⵜ; shn=တႆး; si=සිංහල;
    sid=Sidaamu Afo; sk=Slovenčina; skr=سرائیکی; sl=Slovenščina; sma=Åarjelsaemien gïele; smj=Julevsámegiella;
    smn=Anarâškielâ; sms=Sääʹmǩiõll; sn=ChiShona; so=Soomaali; sq=Shqip; sr=Српски; ss=SiSwati; ssy=Saho;
    st=Sesotho; su=Basa Sunda; sv=Svenska; sw=Kiswahili; syr=ܣܘܪܝܝܐ; szl=Ślōnski; ta=தமிழ்; te=తెలుగు;
    teo=Kiteso; tg=Тоҷикӣ; th=ไทย; ti=ትግርኛ; tig=ትግረ; tk=Türkmen dili; tl=Filipino; tn=Setswana; to=Lea
    fakatonga; tok=Toki pona; tpi=Tok Pisin; tr=Türkçe; trv=Patas Taroko; trw=توروالی; ts=Xitsonga; tt=Татар;
    twq=Tasawaq senni; tyv=Тыва; tzm=Tamaziɣt n laṭlaṣ; ug=ئۇيغۇرچە; uk=Українська; ur=اردو; uz=O‘zbek;
    vai=ꕙꔤ; ve=Tshivenḓa; vec=Veneto; vi=Tiếng Việt; vmw=Emakhuwa; vo=Volapük; vun=Kyivunjo; wa=Walon;
    wae=Walser; wal=ወላይታቱ; wbp=Warlpiri; wo=Wolof; xh=IsiXhosa; xnr=कांगड़ी; xog=Olusoga; yav=Nuasue;
    yi=ייִדיש; yo=Èdè Yorùbá; yrl=Nheẽgatu; yue=粵語; za=Vahcuengh; zgh=ⵜⴰⵎⴰⵣⵉⵖⵜ; zh=中文; zu=IsiZulu
"""
