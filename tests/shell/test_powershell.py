import pytest


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (r"Set-Location C:\code\app; Get-Content src\a.py -Tail 5", "read C:/code/app/src/a.py"),
        ("Set-Content -Encoding utf8 -Path a -Value 'it''s'", "write a"),
        ("@'\nx\n'@ | Out-File a -Append", "modify a"),
        ("(Get-Content a) -replace 'x', 'y' | Set-Content a", "read a, write a"),
        (r"Remove-Item -Recurse -Force a, .\b 2>$null", "delete a, delete b"),
        ("Move-Item a -Destination b; copy c d", "move a b, write d"),
        ("New-Item -ItemType Directory a | Out-Null; New-Item b", "write b"),
        ('$f = "a.txt"; if (Test-Path $f) { Remove-Item $f } else { Write-Host no }', "delete a.txt"),
        ("Get-ChildItem src | Where-Object { $_.Length -gt 1 } | Format-Table", "search src"),
        ("Get-ChildItem src | Remove-Item", "search src, unlisted"),
        (r"Select-String -Path a -Pattern '\d'", "search a"),
        ("Invoke-Thing", "unlisted"),
    ],
)
def test_cmdlets(effects_of, script, expected):
    assert effects_of(script, powershell=True) == expected


def test_a_native_call(parts_of):
    script = r'$env:CI = "1"; & ".\.venv\Scripts\python.exe" -m pytest tests\unit 2>&1 | Select-Object -Last 9'
    command = parts_of(script, powershell=True)[0].command
    assert (command.program, command.args, command.filters) == ("pytest", ("tests/unit",), ("tail",))


@pytest.mark.parametrize(
    ("script", "output", "expected"),
    [
        ("a && b", "", "ok"),
        ("a; b", "", "unknown"),
        ('a | Select-Object -Last 3; "exit=$LASTEXITCODE"', "exit=1", "failed"),
        ("a; if ($?) { Write-Host fine }", "fine", "ok"),
        ("a; if ($?) { b }", "", "unknown"),
        ("a; if ($LASTEXITCODE -ne 0) { exit 1 }; b", "", "ok"),
    ],
)
def test_statuses(parts_of, script, output, expected):
    assert parts_of(script, output, powershell=True)[0].outcome == expected
