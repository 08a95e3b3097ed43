"""Index lists as players keep them. In these texts, // ends a line."""

import re

import pytest

from tests.strategy.writing import read_plays

INSURE, STAND_16, SPLIT_TENS = "insurance,A,insure,3", "H16,T,stand,0", "PT,6,split,4"
STAND_13, DOUBLE_19, SURRENDER_14 = "H13,2,stand,-1", "S19,6,double,1", "H14,T,surrender,3"
SIX = [INSURE, STAND_16, SPLIT_TENS, STAND_13, DOUBLE_19, SURRENDER_14]
CARDS = "2|3|4|5|6|7|8|9|10|A"

LISTS_OF_SIX = {
    "move first": "Take insurance at +3 or higher.//Stand on 16 against a 10 at 0 or higher.//"
    "Split tens against a 6 at +4 or higher.//Hit 13 against a 2 below -1.//"
    "Double soft 19 against a 6 at +1 or higher.//Surrender 14 against a ten at +3 or higher.",
    "count first": "TC >= 3: insurance//TC >= 0: stand 16 v 10//TC >= 4: split T,T v 6//"
    "TC < -1: hit 13 v 2//TC >= 1: double A8 v 6//TC >= 3: surrender 14 v 10",
    "arrows": "* Insurance → TC ≥ +3//* 16 vs 10 → Stand (TC ≥ 0)//* 10-10 vs 6 → Split (TC ≥ +4)//"
    "* 13 vs 2 → Hit (TC ≤ -2)//* A-8 vs 6 → Double down (TC ≥ +1)//* 14 vs 10 → Surrender (TC>2)",
    "numbered, with basic moves": "1. **Insurance** - TC >= 3: Buy insurance//"
    "2. **Hard 16 vs 10** - TC >= 0: Stand (instead of Hit)//"
    "3. **Pair of 10s vs 6** - TC >= 4: Split (basic: Stand)//"
    "4. **Hard 13 vs 2** - TC < -1: Hit (normally stand)//"
    "5. **Soft 19 vs 6** - TC >= 1: Double, otherwise stand//"
    "6. **Hard 14 vs 10** - TC >= 3: Surrender; else hit",
    "whole sentences": "Buy insurance when the true count is at least 3.//"
    "With 16 against a dealer's 10, stand if the true count is 0 or greater.//"
    "Split a pair of tens when the dealer shows a 6 and the count is +4 or more.//"
    "Hit hard 13 versus 2 if the count drops below -1.//"
    "Double A,8 against 6 once the count reaches +1.//"
    "14 surrenders against a 10 from +3.",
    "a paragraph": "Insure at +3. Stand on 16 vs 10 at 0. Split 10,10 vs 6 at +4. Hit 13 vs 2"
    " below -1. Double A,8 vs 6 at +1. Surrender 14 vs 10 at +3.",
    "both sides": "Insurance: take at 3+, decline below 3//16 vs 10: stand at 0+, hit below 0//"
    "TT vs 6: stand below 4, split at 4 or more//13 vs 2: hit below -1, otherwise stand//"
    "A8 vs 6: don't double below 1//14 vs 10: surrender at 3 or more, hit below",
    "headings of moves": "# My indices//## Insurance//Take it at +3 or more.//## Stand//"
    "- 16 vs 10: 0+//## Split//- 10 vs 6: 4+//## Hit below the index//- 13 vs 2: -1//"
    "## Soft hands//### Double//- 19 vs 6: 1+//## Late surrender//- 14 vs 10: 3+",
    "headings of counts": "At 0 or more://- stand 16 vs 10//TC +1//- double A,8 vs 6//"
    "True count 3+//- insurance//- surrender 14 vs 10//+4://- split tens vs 6//"
    "Below -1://- hit 13 vs 2",
    "headings of hands": "### Insurance//Index: +3//### 16 vs 10//Stand at 0 or higher.//"
    "### 10,10 vs 6//- Action: split//- Index: +4//### Hard 13//- vs 2: hit below -1//"
    "### Against a 6//- A,8: double at +1//### 14 vs 10: surrender at 3+",
    "a line for each count": "0: stand 16v10//+1: double A8v6//+3: insurance, surrender 14v10//"
    "+4: TTv6 (split)//below -1: hit 13v2",
    "a row for each count": "|True count|Plays|//|-|-|//|0+|Stand 16 vs 10|//|1+|Double A,8 vs 6|//"
    "|3+|Take insurance; surrender 14 vs 10|//|4+|Split 10,10 vs 6|//|<-1|Hit 13 vs 2|",
    "moves under Index": "|Play|Basic strategy|Index|True count|//|-|-|-|-|//"
    "|Insurance|Never|Take|+3 or higher|//|16 vs 10|Hit|Stand|0 or higher|//"
    "|10,10 vs 6|Stand|Split|+4 or higher|//|13 vs 2|Stand|Hit|-2 or lower|//"
    "|A,8 vs 6|Double|Stand|0 or lower|//|14 vs 10|Surrender|Hit|below +3|",
    "above and below": "|Hand|Dealer|Index|Below|At or above|//|Insurance|A|3|No|Yes|//"
    "|16|10|0|Hit|Stand|//|T,T|6|4|Stand|Split|//|13|2|-1|Hit|Stand|//|A,8|6|1|Stand|Double|//"
    "|14|10|3|Hit|Surrender|",
    "a column for each move": "Hand,Upcard,Stand at,Double at,Split at,Surrender at//16,10,0,,,//"
    "TT,6,,,4,//13,2,-1,,,//A8,6,,1,,//14,10,,,,3//Insurance at +3",
    "a column of sentences": "|Situation|Deviation|Why|//|Insurance|Take at +3|Tens abound|//"
    "|16 vs 10|Stand at 0+|Close call|//|10,10 vs 6|Split if TC ≥ 4||//|13 vs 2|Hit below -1||//"
    "|A,8 vs 6|Double at +1||//|14 vs 10|Surrender at +3||",
    "flags": "total,soft,pair,upcard,basic_action,deviation_action,threshold,direction//"
    "insurance,0,0,11,no,yes,3,gte//16,0,0,10,H,S,0,gte//20,0,1,6,S,P,4,gte//"
    "13,0,0,2,S,H,-2,lte//19,1,0,6,S,D,1,gte//14,0,0,10,H,R,3,gte",
    "kinds written once": "Type;Hand;Dealer;Action;TC//Hard;16;10;Stand;0//;13;2;Stand;-1//"
    ";14;10;Surrender;3//Soft;19;6;Double;1//Pairs;10;6;Split;4//Insurance;;;;3",
    "no quotes": "Hand,Dealer,Move,Index,Notes//Insurance,A,Take,3//16,10,Stand,0//"
    "10,10,6,Split,4//13,2,Stand,-1//A,8,6,Double,1,rare//14,10,Surrender,3",
    "no quotes and no header": "insurance,A,insure,3//16,10,stand,0//10,10,6,split,4//"
    "13,2,hit,-1,below//A,8,6,double,1//14,10,surrender,3",
    "no quotes, with vs": "Play,Action,Index//Insurance,Take,3//16 vs 10,Stand,0//"
    "10,10 vs 6,Split,4//13 vs 2,Stand,-1//A,8 vs 6,Double,1//14 vs 10,Surrender,3",
    "lined up": "Your hand   Dealer   Basic   Deviation   True count//---------   ------//"
    "Insurance   A        No      Take        3+//Hard 16     10       Hit     Stand       0+//"
    "10,10       6        Stand   Split       4+//Hard 13     2        Stand   Hit         < -1//"
    "Soft 19     6        Stand   Double      1+//Hard 14     10       Hit     Surrender   3+",
    "a legend underneath": "Play\tIndex\tBasic\tDeviation//Insurance\t3\tNo\tYes//"
    "16 vs 10\t0\tH\tS//TT vs 6\t4\tS\tP//13 vs 2\t-2\tS\tH//A8 vs 6\t1\tS\tD//14 vs 10\t3\tH\tR//"
    "Positive index: deviate at or above it. Negative index: deviate at or below it.",
    "a table for each move": "**Stand**//|Hand|vs|TC ≥|//|16|10|0|//|13|2|-1|//**Double**//"
    "|Hand|vs|TC ≥|//|A,8|6|1|//**Split**//|Hand|vs|TC ≥|//|10,10|6|4|//**Surrender**//"
    "|Hand|vs|TC ≥|//|14|10|3|//Insurance: TC ≥ 3",
    "one matrix": f"|Hand|{CARDS}|//|16|S|S|S|S|S|H|H|H|0+|H|//|13|-2-|S|S|S|S|H|H|H|H|H|//"
    "|A,8|S|S|S|S|1+|S|S|S|S|S|//|T,T|N|N|N|N|4+|N|N|N|N|N|//|Surrender|8|9|10|A|//|14|||3+||//"
    "Insurance or even money: take at 3+",
    "moves in the cells": f",{CARDS}//16|||||||||S≥0//14|||||||||R 3+//13|H<-1//"
    "A8|||||D +1//TT|||||P at 4//Insurance|3".replace("|", ","),
    "bare indices": "Hard standing//Hand 9 10//16 - 0//Hand 2 3//13 -1 -//"
    "Soft doubling//Hand 5 6//19 - 1//Splitting pairs//Hand 5 6//10 - 4//Surrender//Hand 9 10//"
    "14 - 3//Insurance +3",
    "a part to a line": "Hand: insurance//Index: 3//Hand: 16//Dealer: 10//Move: stand//Index: 0//"
    "Hand: TT vs 6//Move: split//Index: 4//Hand: 13//Dealer: 2//Basic: stand//Move: hit//"
    "Index: < -1//- Hand: A,8//- Dealer: 6//- Move: double//- Index: 1+//"
    "Hand: 14, Dealer: 10, Move: surrender, Index: 3+",
    "hands along the top": "Stand//Dealer,13,16//2,-1,//10,,0//Double//Dealer,A8,A9//6,1+,//"
    "Split//Dealer,99,TT//6,,4+//Surrender//14 vs 10: 3//Insurance: 3",
    "counts written once": "TC,Hand,Dealer,Play//-1,13,2,Stand//0,16,10,Stand//1,A8,6,Double//"
    "3,14,10,Surrender//,Insurance,A,Take//4,TT,6,Split",
    "other marks than vs": "Insurance 3//16/10 stand 0+//T,Tv6 split 4//13 on 2: hit < -1//"
    "A8 x 6 double 1//surrender 14v10 at 3",
    "dealer first": "Insure at 3//You have 16 and the dealer has a 10: stand at zero or more//"
    "Dealer 6, your A,8: double at +1//Against a 2, hit 13 below -1//"
    "When the dealer shows a 6, split tens at +4//Against a ten://- surrender 14 at 3",
    "in a code block": "Some notes of mine, for the trip.//```//ins 3+//16v10 S 0+//TTv6 P 4+//"
    "13v2 H -2-//A8v6 D 1+//14vT R 3+//```//See the table above for more.",
}


@pytest.mark.slow
@pytest.mark.parametrize("name", LISTS_OF_SIX)
def test_every_layout_is_the_same_list(name, tmp_path):
    plays, _ = read_plays(tmp_path, LISTS_OF_SIX[name])
    assert sorted(plays) == sorted(f"{play},above" for play in SIX)


@pytest.mark.parametrize(
    ("text", "plays"),
    [
        ("Split tens vs 5 or 6 at +5", "PT,5,split,5 PT,6,split,5"),
        ("12 vs 2-3: stand at +3", "H12,2,stand,3 H12,3,stand,3"),
        ("12 vs 2: stand at +3; vs 3 at +2", "H12,2,stand,3 H12,3,stand,2"),
        ("Double 10 vs 10 and 10 vs A at +4", "H10,T,double,4 H10,A,double,4"),
        ("15 vs 10: surrender at 0+, stand at 4+", "H15,T,surrender,0 H15,T,stand,4"),
        ("15 vs 10: hit instead of surrender below 0", "H15,T,surrender,0"),
        ("Surrender//15 vs 10: hit below 0", "H15,T,surrender,0"),
        ("15 vs 10: stand at +4 if you can't surrender", "H15,T,stand,4"),
        ("16 vs 10: stand at any positive count", "H16,T,stand,1"),
        ("12 vs 4: hit at negative counts", "H12,4,stand,0"),
        ("Never take insurance below +3", INSURE),
        ("Stand 12 vs 2 at 3, vs 3 at 2", "H12,2,stand,3 H12,3,stand,2"),
        ("Hand,9,10//15,H,R 0+ / S 4+", "H15,T,surrender,0 H15,T,stand,4"),
        ("total,player_is_soft,up,move,tc//19,true,6,D,1+", DOUBLE_19),
        ("S,16v10,0", STAND_16),
        ("hand, move, index//T,TvAce, split, >=4", "PT,A,split,4"),
        ("Hand,Up,Move,Index//16,10,S,0//,9,S,5", f"{STAND_16} H16,9,stand,5"),
        ("Stand at,Double at,Hand,Up//0,,16,10//,1,A8,6", f"{STAND_16} {DOUBLE_19}"),
        ("Double 10 vs 10, 10 vs A at +4", "H10,T,double,4 H10,A,double,4"),
        ("Stand//16v10 at 0 · 12v2 and 12v3 at 3", f"{STAND_16} H12,2,stand,3 H12,3,stand,3"),
        ("Hand,Up,Move,Index,Condition//13,2,hit,-1,below", STAND_13),
        ("Soft total,Dealer,Move,Index//19,6,double,1", DOUBLE_19),
        ("## Split tens//vs 5: +5//vs 6: +4", f"PT,5,split,5 {SPLIT_TENS}"),
        ("No insurance below 3", INSURE),
        ("Hand;Dealer;Action;Index//9;2;Double/Hit;1", "H9,2,double,1"),
        (
            "At +4 double 10 vs 10 and 10 vs A, and stand on 15 vs 10",
            "H10,T,double,4 H10,A,double,4 H15,T,stand,4",
        ),
        (
            "Stand at or above the index; hit below the index.//16 vs 10: stand 0//13 vs 2: hit -1",
            f"{STAND_16} {STAND_13}",
        ),
        (
            "Hand: 16 vs 10//Basic strategy: Hit//Deviation: Stand//Index: 0//Why: close call//"
            "Hand: 15 vs 10//Basic strategy: Hit//Deviation: Stand//Index: 4",
            f"{STAND_16} H15,T,stand,4",
        ),
        ("12 vs 3: stand at 2¹ or more", "H12,3,stand,2"),
        ("hand,up,move,index//A|7,2,double,1", "S18,2,double,1"),
        ("16,10,stand,≥0", STAND_16),
        ("16 vs 10: stand 0+     A8 vs 6: double 1+", f"{STAND_16} {DOUBLE_19}"),
        ("> -2: stand 13 vs 2//> 16 vs 10: stand at 0+", f"{STAND_13} {STAND_16}"),
        ("Hard 16 (10,6) vs 10: stand 0+", STAND_16),
        ("|Hand|Dealer|Index|Play|//|13|2|-1|Hit if TC < -1|", STAND_13),
        ("Split tens//vs 5: +5//vs 6: +4", f"PT,5,split,5 {SPLIT_TENS}"),
        ("Split//Up card,99,TT//6,,4", SPLIT_TENS),
        ("Double//Dealer,H9,H10//2,1,//10,,4", "H9,2,double,1 H10,T,double,4"),
        ("hand,up,move,min_tc,max_tc//16,10,S,0,//13,2,H,,-2", f"{STAND_16} {STAND_13}"),
        ("double,10,10,1//double,9,10,1", "H10,T,double,1 H9,T,double,1"),
        ("## Soft//19 vs 6: double 1+//## Others//16 vs 10: stand 0+", f"{DOUBLE_19} {STAND_16}"),
        ("## Soft//### Best//19 vs 6: double 1+", DOUBLE_19),
        ("16 vs 10: stand 0+//Negative counts//13 vs 2: hit below -1", f"{STAND_16} {STAND_13}"),
        ("Dealer hits soft 17//16 vs 10: stand 0+", STAND_16),
        ("kind,total,up,move,tc//pair,20,6,P,4//pair,8,4,P,2", f"{SPLIT_TENS} P4,4,split,2"),
    ],
)
def test_what_the_words_mean(text, plays, tmp_path):
    assert read_plays(tmp_path, text)[0] == [f"{play},above" for play in plays.split()]


@pytest.mark.parametrize(
    "text",
    [
        "My Hi-Lo indices//16 vs 10: stand at 0 or more (usually a hit)",
        "# Notes//These are the plays that matter most.//16 vs 10: stand at 0+ (comes up a lot)",
        "16 vs 10: stand at 0+*//* from a book",
        "16 vs 10: stand at 0+ - easy to remember//Good luck!",
        "hand,up,move,index,side,notes//16,10,stand,0,above,the best one",
        "hand,up,move,index,side,notes//16,10,stand,0,above,Stand on 16 vs 10 at 0+",
    ],
)
def test_titles_and_light_remarks_are_passed_over_in_silence(text, tmp_path):
    assert read_plays(tmp_path, text) == ([f"{STAND_16},above"], [])


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("16 vs 10: stand at 0+//Always split aces", "line 2: .* has no index"),
        ("16 vs 10: stand at 0+//16 vs A: always surrender", "line 2: .* has no index"),
        ("16 vs 10: stand at 0+//~~15 vs 10: stand at 4+~~", "line 2: .* a comment"),
        ("16 vs 10: stand at 0+//# 15 vs 10: stand at 4+", "line 2: .* a comment"),
        ("16 vs 10: stand at 0+//H17 only//16 vs A: stand at 3+", "plays for H17 were left out"),
        ("16 vs 10: stand at 0+//With H17, stand 16 vs A at 3+", "line 2: .* for another table"),
        ("Hand,Up,Move,Index//16,10,S,0//,10,S,0", "line 3: an empty first field"),
        ("hand,up,basic,move,index//16,10,Rh,stand,0", "hands that cannot surrender"),
    ],
)
def test_what_is_left_out_is_noted(text, note, tmp_path):
    plays, notes = read_plays(tmp_path, text)
    assert plays == [f"{STAND_16},above"]
    assert re.search(note, "\n".join(notes))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("16 vs 10: 0//15 vs 10: +4", "line 1: a play names one move"),
        ("# Indices with surrender//16 vs 10: 0", "line 2: a play names one move"),
        ("Surrender//14 vs 10: 3+//Others//16 vs 10: 0+", "line 4: a play names one move"),
        ("Play,Basic,Index//16 vs 10,Hit,0", "line 2: a play names one move"),
        ("Play,Basic,Deviation,Index//A8 vs 6,Double,Stand,0", "line 2: .* which side"),
        ("The table below has each index.//13 vs 2: hit -1", "line 2: .* which side"),
        ("Switch at the index or higher.//12 vs 4: hit 0", "line 2: .* which side"),
        ("16 vs 10: stand at 0 or lses", "lses"),
        ("16 vs 10: stand from 0 to 3", "one index, not 2"),
        ("12 vs 3: stand at +2 (+1)", "one index, not 2"),
        ("12 vs 2 or 3: stand at +3 and +2 respectively", "respectively"),
        ("hand,up,move,index" + ",x" * 7 + "//16,10,stand,0" + ",x" * 13, "limit of 16 columns"),
        ("> 16,10,stand,0", "line 1: the play names no hand"),
        ("13 vs 2: stand, but hit if TC < -1", "one index, not 0"),
        ("Your hand Up card Move True count//16 10 stand 0", "line 2: this may be a play"),
        (
            "|Hand|Dealer|Index|Description|//|16|10|0|Stand at 0+|",
            "'stand at 0 .' is not understood",
        ),
        ("Double//Dealer,9,10//2,1,//10,,4", "line 3: either edge may be the dealer's"),
        (
            "Switch at the index or higher.//Switch over the index.//16 vs 10: stand 0",
            "line 3: .* which side",
        ),
        ("T,6 vs 10: stand 0+", "'t,6' is not a hand"),
        ("16 vs 10: stand", "one index, not 0"),
        ("Soft hands//10 vs 10: double 4+", "line 2: '10' is not a hand among soft totals"),
        ("hand,is_soft,up,move,index//19,maybe,6,double,1", "'maybe' under 'is_soft'"),
        ("Hand,Up,Move,Play,Index//16,10,Hit,Stand,0", "line 1: two columns could give the move"),
        ("Hand,9,10//16,5,0", "line 2: the indices of row '16' name no move"),
        ("Hand,9,10//16,H,H 0+", "line 2: .*'H 0\\+' against T"),
        ("Stand,9,10//16,5,0,3", "line 2: .* not under the dealer's cards"),
        ("Stand//     9     T//16      0", "line 3: .* not under the dealer's cards"),
        ("Stand,9,10//16,5,x", "line 2: .*'x' against T"),
        ("15 vs 10: hit below 0", "may stand or surrender"),
        ("16 vs 10: stand instead of surrender at 0+", "may or may not come before a surrender"),
        ("Pairs//TT vs 6: split 4+//14 vs 10: surrender 3+", "line 3: .* a pair or a total"),
        ("16 vs 10: stand 0+//H17 is different//15 vs 10: stand 4+", "line 3: .* this table"),
        ("16 vs 10: stand 0+//Never insure...//...except at +3 or more", "line 3: this may be"),
        ("A8 vs 6: stand at 0", "which side"),
        ("Never insure at +3 or more", "declines insurance at high counts"),
        ("0- means any negative count//12 vs 4: hit 0-", "write <0 or <=0"),
        ("13 vs 2: stand at -2//or lower", "line 1: .* go on in the next line"),
        ("Hand,Up,Move,Index//,9,S,5//16,10,S,0", "line 2: '' is not a hand"),
        ("Hand,Up,Move,Index,Direction//13,2,S,-2,-//16,10,S,0,+", "line 2: '-' is not understood"),
        ("Hand,Up,Move,Index,Side//16,10,S,0,above//13,2,S,-2,blow", "line 3: 'blow' is not"),
        ("Stand//Dealer,13,16//2,-1,//16,,0", "line 4: '16' is not a dealer's card"),
        ("Stand//Dealer,13,16//2,-1,0,3", "line 3: .* not under the hands"),
        ("Stand//15 10 4+//16 vs 10: 0+", "line 2: this may be a play"),
        ("Stand on sixteen against ten at zero", "'sixteen' is unknown"),
        ("Soft//19 vs 6: double 1+//Good luck//18 vs 2: double 1+", "line 4: .* hard or soft"),
        ("Soft hands are tricky//16 vs 10: stand 0+", "line 2: .* hard or soft"),
        (
            "16 vs 10: stand 0+//Never use these://15 vs 10: stand 4+",
            "line 3: .*'Never use these:'",
        ),
        ("## H17//16 vs A: stand 3+//## S17//16 vs 10: stand 0+", "line 4: .* this table"),
        ("16 vs 10: stand at 0*//* with three cards", "line 2: 'with three cards' may change"),
        ("hand,up,move,index,decks//16,10,stand,0,2", "the column 'decks'"),
        ("hand,up,move,index,notes//16,10,stand,0,H17 only", "'h17 only' is not understood"),
        ("hand,up,move,index//16 (3 cards),10,stand,0", "'3 cards' is not understood"),
        ("type,hand,up,move,index//sofft,16,10,stand,0", "'sofft' is no kind of hand"),
    ],
)
def test_what_needs_a_guess_is_refused(text, cause, tmp_path):
    with pytest.raises(ValueError, match=cause):
        read_plays(tmp_path, text)
