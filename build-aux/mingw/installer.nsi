; Installs for the current user alone, and so needs no administrator. build-aux/windows defines
; VERSION, FOLDER (the files), REMOVALS (a command that removes each), ICON and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Carom"
!define SCENE_KEY "Software\Classes\Carom.Scene"
!define ENDING_KEY "Software\Classes\.carom"
!define PROGRAM "$INSTDIR\bin\carom.exe"

Name Carom
OutFile "${OUTPUT}"
BrandingText "Carom ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Carom"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include MUI2.nsh
!include Integration.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString SCENE ${LANG_ENGLISH} "Carom scene"
LangString SCENE ${LANG_SIMPCHINESE} "Carom 场景"
LangString RUNNING ${LANG_ENGLISH} "Carom is running. Close it, and try again."
LangString RUNNING ${LANG_SIMPCHINESE} "Carom 正在运行。请先关闭它，然后重试。"

; A running program cannot be opened for writing, nor replaced or removed.
!macro RequireClosed
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

Section
    !insertmacro RequireClosed
    ; An earlier version knows which files it brought.
    ${If} ${FileExists} "${PROGRAM}"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath $DOCUMENTS ; where the shortcut starts the program
    CreateShortcut "$SMPROGRAMS\Carom.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${ENDING_KEY}" "" Carom.Scene
    WriteRegStr HKCU "${SCENE_KEY}" "" "$(SCENE)"
    WriteRegStr HKCU "${SCENE_KEY}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${SCENE_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"'
    ${NotifyShell_AssocChanged}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Carom
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Files are removed by name, so that any of the user's own in the folder are kept.
Section Uninstall
    !insertmacro RequireClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Carom.lnk"

    DeleteRegKey HKCU "${ENDING_KEY}"
    DeleteRegKey HKCU "${SCENE_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${NotifyShell_AssocChanged}
SectionEnd
