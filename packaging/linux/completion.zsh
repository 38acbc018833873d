#compdef stackwright
local -a offers
offers=(${(f)"$(stackwright --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
if (($#offers)); then
    offers=("${(@)offers/$'\t'/:}")
    _describe stackwright offers
else
    _files
fi
