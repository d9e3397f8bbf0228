"""SIMBAD's object types: their codes, their long labels, and astrokm's groups of them."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from astrokm.errors import AstrokmError

# Each entry is CODE[/CODE OF ITS CANDIDATES][=LABEL[=LABEL BEFORE 2022]].
_STARS = """
*=Star **/**? Ae*/Ae? AB*/AB?=AGB* a2*/a2?=alf2CVnV*=RotV*alf2CVn bC*/bC?=bCepV*=PulsV*bCep
BD*/BD?=BrownD*=brownD* Be*/Be? BS*/BS?=BlueStraggler BY*/BY?=BYDraV*=BYDra C*/C*?
cC*=ClassicalCep=deltaCep Ce*/Ce?=Cepheid CV*/CV?=CataclyV* dS*=delSctV*=PulsV*delSct
EB*/EB?=EclBin El*/El?=EllipVar Em*=EmLine* Er*/Er?=Eruptive* Ev*/Ev?=Evolved*
gD*=gammaDorV*=gammaDor HB*/HB?=HorBranch* HH=HerbigHaroObj HS*/HS?=HotSubdwarf HV*=HighVel*
HXB/HX?=HighMassXBin=HMXB Ir*=IrregularV*=Irregular_V* LM*/LM?=Low-Mass*=low-mass*
LP*/LP?=LongPeriodV*=LPV* LXB/LX?=LowMassXBin=LMXB Ma*/Ma?=Massiv* Mi*/Mi?=Mira
MS*/MS?=MainSequence* N*/N*?=Neutron* No*/No?=Nova OH*/OH?=OH/IR*=OH/IR Or*=OrionV*=Orion_V*
out/of?=Outflow pA*/pA?=post-AGB* Pe*/Pe?=ChemPec*=Pec* Pl/Pl?=Planet PM*=HighPM*
PN/PN?=PlanetaryNeb Psr=Pulsar Pu*/Pu?=PulsV* RC*/RC?=RCrBV*=Erupt*RCrB RG*/RB?=RGB*
Ro*/Ro?=RotV* RR*/RR?=RRLyrae=RRLyr RS*/RS?=RSCVnV*=RSCVn RV*/RV?=RVTauV*=PulsV*RVTau S*/S*?
s*b/s?b=BlueSG=BlueSG* s*r/s?r=RedSG=RedSG* s*y/s?y=YellowSG=YellowSG* SB*/SB?
sg*/sg?=Supergiant=SG* SN*/SN?=Supernova=SN SX*=SXPheV*=pulsV*SX Sy*/Sy?=Symbiotic*
TT*/TT?=TTauri*=TTau* V*/V*?=Variable* WD*/WD?=WhiteDwarf WR*/WR?=WolfRayet*
WV*/WV?=Type2Cep=PulsV*WVir XB*/XB?=XrayBin=XB Y*O/Y*?=YSO
"""
_GALAXIES = """
G/G?=Galaxy GiC=GtowardsCl=GinCl BiC=BrightestCG=BClG GiG=GtowardsGroup=GinGroup GiP=GinPair
LSB=LowSurfBrghtG=LSB_G bCG=BlueCompactG=BlueCompG SBG=StarburstG H2G=HIIG=HII_G EmG=EmissionG
AGN/AG? SyG=Seyfert Sy1=Seyfert1=Seyfert_1 Sy2=Seyfert2=Seyfert_2 rG=RadioG LIN=LINER LeG=LensedG
"""
_QUASARS = "QSO/Q? Bla/Bz?=Blazar BLL/BL?=BLLac"
_CLUSTERS = "ClG/C?G GrG/Gr?=GroupG CGG=Compact_Gr_G"
_STAR_CLUSTERS = "Cl*/Cl?=Cluster* OpC=OpenCluster=OpCl GlC/Gl?=GlobCluster=GlCl"
_OTHERS = """
IG=InteractingG PaG=PairG PCG/PCG?=protoClG SCG/SC?=SuperClG vid=Void
As*/As?=Association=Assoc* MGr=MouvGroup St*=Stream=Stream*
ISM bub=Bubble CGb=ComGlob Cld=Cloud cor=denseCore DNe=DarkNeb=DkNeb flt=Filament glb=Globule
GNe=GalNeb HII=HIIReg HVC=HVCld MoC=MolCld RNe=RefNeb=RfNeb SFR=StarFormingReg sh=HIshell
SNR/SR?=SNRemnant
grv=Gravitation BH/BH?=BlackHole gLe/Le?=GravLens gLS/LS?=GravLensSystem GWE=GravWaveEvent
LeI/LI?=LensedImage LeQ=LensedQ Lev=LensingEv
Rad=Radio mR=metricRad cm=cmRad mm=mmRad smm=smmRad HI rB=radioBurst Mas=Maser IR=Infrared
FIR=FarIR MIR=MidIR NIR=NearIR Opt=Optical blu=blue=Blue EmO=EmObj UV X ULX/UX? gam=gamma
gB=gammaBurst ev=Transient var=Variable
?=Unknown err=Inexistent mul=Blend PoC=PartofCloud PoG=PartofG reg=Region
"""
# Found in old exports only: the service rejects them.
_RETIRED_STARS = """
*iA=*inAssoc *iC=*inCl *iN=*inNeb *i*=*in** Al*=EB*Algol bL*=EB*betLyr WU*=EB*WUMa EP*=EB*Planet
AM*=AMHer DN*=DwarfNova DQ*=DQHer NL*=Nova-like CH*/CH?=CH Fl*=Flare* FU*=FUOr pr*/pr?=pMS*
RI*=Rapid_Irreg_V* sr*/sv?=semi-regV* su*=Sub-stellar ZZ*=pulsWD*
"""
_RETIRED_GALAXIES = "HzG=High_z_G"
_RETIRED_OTHERS = "..? ALS BAL BNe C?* cir DLA ERO LLS LyA mAL OVV Pec? red"
# NED's types that SIMBAD spells otherwise.
_NED_CODES = {
    **{"GClstr": "ClG", "GGroup": "GrG", "GPair": "PaG", "GTrpl": "GrG", "PofG": "PoG"},
    **{"G_Lens": "LeG", "Q_Lens": "LeQ", "*Cl": "Cl*", "*Ass": "As*", "exG*": "*", "Blue*": "*"},
    **{"Red*": "*", "RadioS": "Rad", "SmmS": "smm", "IrS": "IR", "VisS": "Opt", "UvS": "UV"},
    **{"UvES": "blu", "XrayS": "X", "GammaS": "gam", "EmLS": "EmO", "EmObj": "EmO", "AbLS": "ALS"},
    **{"MCld": "MoC", "RfN": "RNe", "Neb": "GNe"},
}


def _entries(*tables: str) -> Iterator[tuple[str, str, list[str]]]:
    """Yield each type's code, the code of its candidates (or ""), and its labels."""
    for entry in " ".join(tables).split():
        codes, *labels = entry.split("=")
        code, _, candidate = codes.partition("/")
        yield code, candidate, labels or [code]


def _labelled(*tables: str) -> dict[str, str]:
    codes: dict[str, str] = {}
    for code, candidate, labels in _entries(*tables):
        codes |= dict.fromkeys(labels, code)
        if candidate:
            codes[f"{labels[0]}_Candidate"] = candidate
    return codes


def _confirmed(*tables: str) -> frozenset[str]:
    return frozenset(code for code, _, _ in _entries(*tables))


_CURRENT = _labelled(_STARS, _GALAXIES, _QUASARS, _CLUSTERS, _STAR_CLUSTERS, _OTHERS)
_CODE_OF_LABEL = _CURRENT | _labelled(_RETIRED_STARS, _RETIRED_GALAXIES, _RETIRED_OTHERS)
_CODE_OF_LABEL |= _NED_CODES

CURRENT_CODES = frozenset(_CURRENT.values())  # those that the service accepts today
CODES = frozenset(_CODE_OF_LABEL.values())
GROUPS = {
    "galaxies": _confirmed(_GALAXIES, _RETIRED_GALAXIES),
    "quasars": _confirmed(_QUASARS),
    "clusters": _confirmed(_CLUSTERS),
    "star-clusters": _confirmed(_STAR_CLUSTERS),
    "stars": _confirmed(_STARS, _RETIRED_STARS),
}
# No two codes differ by case alone. Labels keep theirs: "galaxy" may be meant as the group.
_IN_ANY_CASE = {code.lower(): frozenset([code]) for code in CODES} | GROUPS


def to_code(label: str) -> str:
    """Turn a long label such as `HighPM*` into its short code. Other text is unchanged."""
    label = label.removeprefix("!")  # NED's mark for an object in the Milky Way
    return _CODE_OF_LABEL.get(label, label)


def expand_types(types: str | Sequence[str]) -> frozenset[str]:
    """Turn what --types was given (groups, codes or long labels) into SIMBAD's codes."""
    text = types if isinstance(types, str) else ",".join(map(str, types))
    words = [word.strip() for word in text.split(",") if word.strip()]
    if not words:
        raise AstrokmError("--types is empty. Try --types galaxies, or leave it out for all types.")
    return frozenset().union(*map(_expand, words))


def _expand(word: str) -> frozenset[str]:
    key = "-".join(to_code(word).lower().replace("_", " ").split())
    if key in _IN_ANY_CASE:
        return _IN_ANY_CASE[key]
    raise AstrokmError(
        f"Unknown object type {word[:60]!r}.{_suggestions(word)} --types takes SIMBAD codes "
        f"such as G or QSO, and the groups {', '.join(GROUPS)}, with commas between them."
    )


def _suggestions(word: str) -> str:
    known = {name.lower(): name for name in [*_CODE_OF_LABEL, *sorted(CODES)]}
    groups = get_close_matches(word.lower(), GROUPS, n=1)
    close = groups + [known[name] for name in get_close_matches(word.lower(), known, n=2)]
    return f" Did you mean {' or '.join(close)}?" if close else ""
