from blackjack._history import open_notebook
from blackjack._training import DRILLS, Dice, Setting
from blackjack._training.mastery import LearnerRecord


def setting_for(options):
    notebook = open_notebook(options.saves, options.name, options.rules, print)
    return Setting(options, Dice(options.seed), notebook, LearnerRecord(options.rules))


def make_drill(name, options):
    return DRILLS[name].make(setting_for(options))
