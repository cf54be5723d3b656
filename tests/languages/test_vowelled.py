import pytest

from phonoglot import read_tokenizer

WORDS = """
كُتُب kutub  كَتَبَ kataba  كُتِبَ kutiba  مُدَرِّسَةٌ mudarrisatun  مَدْرَسَة madrasa  اَلْوَلَدُ alwaladu  الْقَمَر alqamar
بِالشَّمْسِ biʃʃamsi  الشَّمْس aʃʃams  وَالِد waːlid  وَالْبَيْتُ walbajtu  كِتَابًا kitaːban  كِتاباً kitaːban  كَتَبُوا katabuː
كَبِير kabiːr  يَوْم jawm  عَلَى ʕalaː  هَذَا haːðaː  اللَّهِ allaːhi  قُرْآن qurʔaːn  إِسْلَام ʔislaːm  اسْم ism  حَيَاة ħajaː
عَرَبِيَّة ʕarabijja  لِلنَّاسِ linnaːsi  هُدًى hudan  الَّذِي allaðiː
""".split()


@pytest.mark.parametrize(("word", "said"), list(zip(WORDS[::2], WORDS[1::2], strict=True)))
def test_written_vowels_are_read(word, said):
    assert "".join(read_tokenizer("ar").tokenize(word)) == said


@pytest.mark.parametrize("word", ["كتب", "كُتب", "مدرّس", "شكراً"])
def test_other_words_go_to_the_model(word):
    assert read_tokenizer("ar").analyze(word).words[0].source != "vowelled"
