"""The audit: was the file edited, do the outcomes follow from the rules, and the dice from their seed?"""
