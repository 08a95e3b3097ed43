from blackjack.history import open_answer_store
from blackjack.learn import DRILLS, Picker, Setting
from blackjack.learn.mastery import LearnerRecord


def setting_for(options):
    answer_store = open_answer_store(options.saves, options.name, options.rules, print)
    return Setting(options, Picker(options.seed), answer_store, LearnerRecord(options.rules))


def make_drill(name, options):
    return DRILLS[name].make(setting_for(options))
