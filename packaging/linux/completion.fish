function __stackwright_offers
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    stackwright --complete $words[2..] "$current" 2>/dev/null | string match -r '.+'
end
complete -c stackwright -n '__stackwright_offers >/dev/null' -f -a '(__stackwright_offers)'
